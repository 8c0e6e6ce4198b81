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
    both exclusively solely alone else just neither either"""

# Real words that lie one slip away from those.
LOOKALIKES = """dad
    ton god fin sound sounds curse coarse ether otter flow fellow ever nerve greed grated ranted
    dined defied seeded dan het whit witch sill kill kills sills skull skulls sing pease lease expect
    excerpt noting apple involve void ahed tanks thank than thinks mabe late alter latter content contine
    exclusive yea too noon ko on non declare deject yet ply invoice sued unsing thanos aloe
    juts nether"""

# Words that people also give to skills. Written plainly, one of these may mean the thing.
EVERYDAY = """accessibility agent analytics animation api architecture art audio auth automation backend
    backup benchmark billing blog brainstorming brand browser bug cache calendar canvas changelog chart charts
    chat ci cli cloud code coding compiler compliance config content context copy coverage dashboard data
    database debugger debugging deployment devops diagram diagrams diff doc docs draft editing editor email
    emails feedback finance fonts formatter forms frontend grammar graph help icons image images infra
    infrastructure interview invoice issue issues layout legal linter linting localization logging logs mail
    map maps marketing math meeting memory metrics migration migrations mobile monitoring music network news
    notes onboarding parser payments performance planning pr presentation pricing privacy product profiler
    prompt prompts prototype qa readme recap refactoring report reporting reports resume roadmap router sales
    scheduler scraping screenshot security seo server sheets shell slides spec specs spreadsheet standup stats
    status storage style summary support sync table tasks testing tests theme todo translation triage types ui
    ux video voice weather web wiki workflow writing"""
