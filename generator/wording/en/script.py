"""How English is written."""

SPACED = True
VARIANTS = FOLDED = ""

# Text with none of these, and no skill's name, is not about skills.
SKILL_STEMS = ("skil", "sklil", "skll", "sikll")

OFTEN_MISTYPED = """include add load necessary
    not rejected declined denied granted agreed accept needed sounds good fine alright
    course other others allowed anything besides follow never and the with use using only skill skills
    please without dont except instead nothing apply invoke avoid exclude yes yeah yep sure okay ok no nope
    ahead approve approved reject decline thanks skip continue proceed absolutely definitely maybe later
    both exclusively necessary"""

# Real words that lie one slip away from those.
LOOKALIKES = """dad
    ton god fin sound sounds curse coarse ether otter flow fellow ever nerve greed grated ranted
    dined defied seeded dan het whit witch sill kill kills sills skull skulls sing pease lease expect
    excerpt noting apple involve void ahed tanks thank than thinks mabe late alter latter content contine
    exclusive yea too noon ko on non declare deject yet ply aply invoice sued unsing thanos"""

# Words and products that people also give to skills. Written plainly, one of these may mean the thing.
EVERYDAY = """accessibility agent airflow analytics android angular animation ansible api architecture art
    astro audio auth automation aws azure backend backup bash benchmark billing blog brainstorming brand
    browser bug bun cache calendar canvas cargo chart charts chat chrome ci cli cloud cloudflare code
    coding compiler compliance config confluence content context copy coverage css csv cypress dashboard
    data database datadog dbt debugger debugging deno deployment devops diagram diagrams diff discord
    django doc docker docx draft editing editor elasticsearch email emails epub eslint excel expo
    express fastapi feedback ffmpeg figma finance firebase flask flutter fonts formatter forms frontend
    gcp gh git github gitlab gmail go gradle grafana grammar graph graphql helm help html icons image
    images infra infrastructure interview invoice ios issue issues java javascript jenkins jest jira
    json jupyter k8s kafka kotlin kubectl kubernetes laravel latex layout legal linear linter linting
    linux localization logging logs mail map maps markdown marketing math maven md meeting memory
    mermaid metrics migration migrations mobile mongodb monitoring music mysql netlify network news
    nextjs nginx node notes notion npm numpy obsidian onboarding openapi pandas pandoc parser payments
    pdf performance php planning playwright png postgres postgresql powerpoint pptx pr presentation
    prettier pricing prisma privacy product profiler prometheus prompt prompts prototype pytest python
    pytorch qa rails react readme recap redis refactoring regex remotion report reporting reports resume
    roadmap router ruby ruff rust sales salesforce scheduler scraping screenshot selenium sentry seo
    server shadcn sheets shell shopify slack slides snowflake spark spec specs spreadsheet spring sql
    sqlite standup stats status storage storybook stripe style summary supabase support svelte svg swift
    sync table tailwind tasks terraform theme tmux todo toml translation trello triage types typescript
    ui uv ux vercel video vim vite vitest voice vue weather web webpack wiki word wordpress workflow
    writing xls xlsx xml yaml youtube zod"""
