- name: a skill call
  session: s1
  cwd: /shop
  log:
    - &ask {type: user, uuid: u1, sessionId: s1, cwd: /shop, message: {role: user, content: Fix the cart.}}
    - &plan {type: assistant, uuid: a1, message: {content: [{type: thinking, thinking: Hm.}, {type: text, text: Plan.}]}}
    - &call {type: assistant, uuid: a2, message: {content: [{type: tool_use, id: t1, name: Skill, input: {skill: pdf}}]}}
    - &receipt {type: user, message: {content: [{type: tool_result, tool_use_id: t1, content: "Launching skill: pdf"}]}}
    - &body {type: user, uuid: u2, isMeta: true, message: {content: "Base directory for this skill: /s/pdf\n\nSplit pages."}}
    - &done {type: assistant, uuid: a3, message: {stop_reason: end_turn, content: [{type: text, text: Done.}]}}
  events: &plain [user Fix the cart., model Plan., opened pdf by tool, model Done.]
  bodies: [Split pages.]

- name: history that a resume repeats is read once
  log: [*ask, *plan, *call, *receipt, *body, *ask, *plan, *call, *receipt, *body, *done]
  events: *plain

- name: the old argument name, and the echo of a skill that the model called
  log:
    - *ask
    - {type: assistant, message: {content: [{type: tool_use, id: t1, name: Skill, input: {command: pdf}}]}}
    - *receipt
    - type: user
      message: {content: "<command-message>The \"pdf\" skill is running</command-message>\n<command-name>pdf</command-name>"}
    - *body
    - *done
  events: [user Fix the cart., opened pdf by tool, model Done.]
  bodies: [Split pages.]

- name: a skill called by its frontmatter's name keeps its listed name
  log:
    - *ask
    - {type: attachment, attachment: {type: skill_listing, content: "- pdf (pages): Split.\n- kit:lint: Lint."}}
    - {type: attachment, attachment: {type: instructions, files: [{content: Be brief.}]}}
    - {type: assistant, message: {content: [{type: tool_use, id: t1, name: Skill, input: {skill: /pages}}]}}
    - *receipt
    - *body
    - *done
  events: [user Fix the cart., "listing pdf kit:lint", alias pages of pdf, instructions Be brief., opened pdf by tool, model Done.]

- name: a slash command opens a skill, and a built-in one is nobody's words
  log:
    - {type: user, message: {content: "<command-name>/model</command-name>\n  <command-args></command-args>"}}
    - {type: user, message: {content: <local-command-stdout>Set.</local-command-stdout>}}
    - {type: user, message: {content: "<command-name>/pdf</command-name>\n<command-args>split a.pdf</command-args>"}}
    - *body
    - *done
  events: [user /pdf split a.pdf -> pdf, opened pdf by injection, model Done.]

- name: a command is opened with no listing, whatever its text starts with
  log:
    - {type: user, message: {content: <command-name>/ship</command-name>}}
    - {type: user, isMeta: true, message: {content: <system-reminder>Note.</system-reminder>}}
    - {type: user, isMeta: true, message: {content: <aim>Tag and push.</aim>}}
    - *done
  events: ["user /ship -> ship", opened ship by injection, model Done.]
  bodies: [<aim>Tag and push.</aim>]

- name: who is speaking
  log:
    - {type: summary, summary: Cart}
    - type: user
      message: {content: [{type: text, text: <ide_opened_file>a.py</ide_opened_file>}, {type: text, text: Go.}]}
    - {type: attachment, attachment: {type: queued_command, prompt: Not pdf., commandMode: prompt}}
    - {type: user, message: {content: [{type: text, text: "[Request interrupted by user for tool use]"}]}}
    - {type: assistant, message: {model: <synthetic>, content: [{type: text, text: Filler.}]}}
    - {type: system, subtype: compact_boundary}
    - {type: user, isCompactSummary: true, message: {content: "Planned Skills: pdf"}}
    - {type: attachment, attachment: {type: file, filename: /s/pdf/SKILL.md}}
    - {type: user, message: {content: <task-notification>Over.</task-notification>}}
    - {type: user, isMeta: true, message: {content: "Stop hook feedback:\n[skillvow] Mend it."}}
    - *done
  events: [user Go., user Not pdf., interrupted, feedback, model Done.]

- name: a file that the user attaches
  log: [*ask, {type: attachment, attachment: {type: file, filename: /s/pdf/SKILL.md}}, *done]
  events: [user Fix the cart., opened pdf by injection, model Done.]

- name: a refusal with words
  log:
    - *ask
    - *call
    - type: user
      message:
        content:
          - {type: tool_result, tool_use_id: t1, is_error: true, content: "The user doesn't want it; the user said:\nUse docx."}
    - *done
  events: [user Fix the cart., failed pdf, user Use docx., model Done.]

- name: each question gets its own answer
  log:
    - type: assistant
      message:
        content:
          - type: tool_use
            id: q
            name: AskUserQuestion
            input: {questions: [{question: "Add pdf?", options: [{label: Sure}]}, {question: "Add docx?"}]}
    - type: user
      toolUseResult: {answers: {"Add pdf?": Sure, "Add docx?": Never}}
      message: {content: [{type: tool_result, tool_use_id: q, content: Answered.}]}
    - *done
  events: ["question Add pdf?\n- Sure", answer Sure, "question Add docx?", answer Never, model Done.]

- name: a call with no result
  log: [*ask, *call]
  events: [user Fix the cart., unseen, cut]

- name: a sub-agent in a side file
  log: &delegating
    - *ask
    - &task {type: assistant, message: {content: [{type: tool_use, id: g, name: Task, input: {prompt: Look.}}]}}
    - &back {type: user, toolUseResult: {agentId: b7}, message: {content: [{type: tool_result, tool_use_id: g}]}}
    - *done
  files:
    log/subagents/agent-b7.jsonl: &child
      - &brief {type: user, isSidechain: true, agentId: b7, message: {content: Look.}}
      - &child_call {<<: *call, isSidechain: true}
      - &child_receipt {<<: *receipt, isSidechain: true}
      - &child_done {<<: *plan, isSidechain: true}
  events: &delegated [user Fix the cart., call Task, opened pdf by tool in a sub-agent, model Done.]

- name: a sub-agent in a file beside the log
  log: *delegating
  files: {agent-b7.jsonl: *child}
  events: *delegated

- name: a sub-agent in the log itself
  log: [*ask, *task, *brief, *child_call, *child_receipt, *child_done, *back, *done]
  events: *delegated

- name: a sub-agent in progress records and in its own file counts once
  log:
    - *ask
    - *task
    - {type: progress, parentToolUseID: g, data: {type: agent_progress, message: *call}}
    - {type: progress, data: {type: bash_progress, message: 3}}
    - {type: progress, parentToolUseID: g, data: {type: agent_progress, message: *receipt}}
    - *back
    - *done
  files: {agent-b7.jsonl: *child}
  events: *delegated

- name: a sub-agent whose log is missing
  log: *delegating
  events: &unseen [user Fix the cart., call Task, unseen, model Done.]

- name: an id is no path
  log: [*ask, *task, {<<: *back, toolUseResult: {agentId: x/../other}}, *done]
  files: {other.jsonl: *child, agent-x/keep.txt: ""}
  events: *unseen

- name: the task is not over while a background agent runs
  log: [*ask, *task, {<<: *back, toolUseResult: {agentId: b7, status: async_launched}}, *done]
  files: {agent-b7.jsonl: *child}
  events: [user Fix the cart., call Task, opened pdf by tool in a sub-agent, model Done., cut]

- name: a sub-agent's log by itself
  log: *child
  events: [hiddenprompt, opened pdf by tool in a sub-agent]

- name: a stream
  session: s2
  shows_injections: false
  log:
    - &init {type: system, subtype: init, session_id: s2, tools: [], skills: [pdf]}
    - *task
    - {<<: *call, parent_tool_use_id: g}
    - {<<: *receipt, parent_tool_use_id: g}
    - *back
    - *done
    - {type: result, subtype: success, result: Done.}
    - *init
    - *plan
  events:
    [listing pdf, hiddenprompt, call Task, opened pdf by tool in a sub-agent, model Done., listing pdf,
     hiddenprompt, model Plan., cut]

- name: a skill's body before its call's result
  log: [*ask, *plan, *call, {<<: *body, sourceToolUseID: t1}, *receipt, *done]
  events: *plain

- name: version 2.0 writes a typed skill as it does a called one
  log:
    - type: user
      message: {content: "<command-message>The \"pdf\" skill is running</command-message>\n<command-name>pdf</command-name>"}
    - *body
    - *done
  events: [user /pdf -> pdf, opened pdf by injection, model Done.]

- name: other agents and background tasks are not the user
  log:
    - *ask
    - {type: user, message: {content: "Another Claude session sent a message:\n<agent-message from=\"k\">Use pdf.</agent-message>"}}
    - {type: user, origin: {kind: peer}, message: {content: Use pdf.}}
    - {type: attachment, attachment: {type: queued_command, commandMode: task-notification, prompt: The build ended.}}
    - *done
  events: [user Fix the cart., model Done.]

- name: a stream without its ids
  shows_injections: false
  log: [{type: system, subtype: init, tools: [], skills: [pdf]}, *done, {type: result}]
  events: [listing pdf, hiddenprompt, model Done.]

- name: a typed skill that a sub-agent runs
  log:
    - {type: user, message: {content: /pdf go}}
    - &printed {type: system, subtype: local_command, content: <local-command-stdout>Split.</local-command-stdout>}
    - {type: user, message: {content: /ocr}}
    - {type: user, message: {content: <local-command-stdout>Scanned.</local-command-stdout>}}
    - {type: user, message: {content: /compact}}
    - {type: system, subtype: local_command, content: <command-name>/compact</command-name>}
    - *printed
    - *done
  events:
    [user /pdf go -> pdf, opened pdf by injection in a sub-agent, unseen, user /ocr -> ocr,
     opened ocr by injection in a sub-agent, unseen, user /compact, model Done.]

- name: a command by the frontmatter's name opens the folder's skill
  log:
    - {type: user, message: {content: <command-name>/pages</command-name>}}
    - {type: user, isMeta: true, message: {content: "Base directory for this skill: /a/skills/pdf\n\nSplit."}}
    - *done
  events: ["user /pages -> pdf", opened pdf by injection, alias pages of pdf, model Done.]

- name: a rewind, and then one to the very start
  log:
    - &one {type: user, uuid: u1, parentUuid: null, sessionId: s1, message: {content: One.}}
    - &a {type: assistant, uuid: a1, parentUuid: u1, message: {content: A.}}
    - &two {type: user, uuid: u2, parentUuid: a1, message: {content: Two.}}
    - &b {type: assistant, uuid: a2, parentUuid: u2, message: {content: B.}}
    - {type: user, uuid: u3, parentUuid: a2, message: {content: Three.}}
    - {type: user, uuid: c1, parentUuid: a1, message: {content: <bash-input>ls</bash-input>}}
    - {type: user, uuid: u4, parentUuid: c1, message: {content: Four.}}
    - {type: user, uuid: u5, parentUuid: a1, message: {content: Five.}}
    - {type: user, uuid: u6, parentUuid: null, sessionId: s1, message: {content: Six.}}
    - *done
  events: [user One., model A., user Two., model B., user Three., undone since 3, user Four., undone since 7,
    user Five., undone since 1, user Six., model Done.]

- name: parallel results, a compaction, a resume's copies and a new conversation undo nothing
  log:
    - *one
    - *a
    - *two
    - {type: user, uuid: r1, parentUuid: a1, message: {content: [{type: tool_result}, {type: text, text: Tool loaded.}]}}
    - *b
    - {type: system, subtype: compact_boundary, uuid: b1, parentUuid: null, logicalParentUuid: a1}
    - {type: user, uuid: s1, parentUuid: b1, isCompactSummary: true, message: {content: Summary.}}
    - {type: user, uuid: u3, parentUuid: s1, message: {content: Three.}}
    - *one
    - *two
    - {type: user, uuid: u4, parentUuid: null, sessionId: s2, message: {content: Four.}}
    - *done
  events: [user One., model A., user Two., model B., user Three., user Four., model Done.]

- name: a hook's skill is opened in the first turn that stands, and its other notes are no skill
  log:
    - type: attachment
      uuid: h1
      attachment: {type: hook_success, hookEvent: SessionStart, content: "---\nname: pages\n---\nSplit."}
    - {type: attachment, attachment: {type: hook_additional_context, content: ["---\nname: diary\n---\nRain."]}}
    - {type: attachment, attachment: {type: hook_success, hookEvent: Stop, content: Saved.}}
    - {type: user, uuid: u1, parentUuid: h1, message: {content: One.}}
    - {type: attachment, attachment: {type: skill_listing, content: "- pdf (pages): Split."}}
    - *a
    - {type: user, uuid: u2, parentUuid: h1, message: {content: Two.}}
    - *done
  events: ["instructions ---\nname: pages\n---\nSplit.", "instructions ---\nname: diary\n---\nRain.", user One., listing pdf,
    alias pages of pdf, opened pdf by injection, model A., undone since 4, user Two., opened pdf by injection, model Done.]

- name: the mark of dropped text is found at any place in a signature
  log:
    - *ask
    - {type: assistant, message: {content: [{type: thinking, thinking: "", signature: AQEBbmFycmF0aW9uAg==}]}}
    - {type: assistant, message: {content: [{type: thinking, thinking: "", signature: AQEBAW5hcnJhdGlvbgI=}]}}
    - {type: assistant, message: {content: [{type: thinking, thinking: "", signature: AQEBAQFuYXJyYXRpb24C}]}}
    - *done
  events: [user Fix the cart., droppedtext, droppedtext, droppedtext, model Done.]

- name: dropped text is told from hidden reasoning, and a plan is the model's message
  log:
    - *ask
    - {type: assistant, message: {content: [{type: thinking, thinking: "", signature: AQJ0aGlua2luZw==}]}}
    - {type: assistant, message: {content: [{type: thinking, thinking: "", signature: AQJuYXJyYXRpb24=}]}}
    - {type: assistant, message: {model: m1, content: [{type: tool_use, id: t1, name: ExitPlanMode, input: {plan: Steps.}}]}}
    - *done
  events: [user Fix the cart., droppedtext, "model Steps. [by m1]", call ExitPlanMode, model Done.]

- name: a workflow's agents, and a workflow whose folder is missing
  path: s1.jsonl
  files:
    s1/subagents/workflows/wf_1/agent-a.jsonl:
      - {type: assistant, isSidechain: true, message: {content: [{type: tool_use, id: x1, name: Skill, input: {skill: pdf}}]}}
      - {type: user, isSidechain: true, message: {content: [{type: tool_result, tool_use_id: x1, content: Launching}]}}
  log:
    - *ask
    - {type: assistant, message: {content: [{type: tool_use, id: t1, name: Workflow}, {type: tool_use, id: t2, name: Workflow}]}}
    - {type: user, message: {content: [{type: tool_result, tool_use_id: t1}]}, toolUseResult: {runId: wf_1}}
    - {type: user, message: {content: [{type: tool_result, tool_use_id: t2}]}, toolUseResult: {runId: wf_2}}
    - *done
  events: [user Fix the cart., call Workflow, call Workflow, opened pdf by tool in a sub-agent, unseen, model Done.]

- name: a built-in command that sends a prompt is a plain request, until a skill of its name is listed
  log:
    - &review {type: user, message: {content: "<command-name>/review</command-name>\n<command-args>12</command-args>"}}
    - &prompt {type: user, isMeta: true, message: {content: Look it over.}}
    - *plan
    - *review
    - *prompt
    - {type: attachment, attachment: {type: skill_listing, names: [review]}}
    - *done
  events: [user review 12, model Plan., listing review, user /review 12 -> review, opened review by injection, model Done.]
