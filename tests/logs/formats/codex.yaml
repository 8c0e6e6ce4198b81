- name: each message counts once
  session: t1
  cwd: /shop
  log:
    - &meta {type: session_meta, payload: {id: t1, cwd: /shop}}
    - &start {type: event_msg, payload: {type: task_started, turn_id: n1}}
    - &ask_item {type: response_item, payload: {type: message, role: user, content: [{type: input_text, text: Fix the cart.}]}}
    - &ask {type: event_msg, payload: {type: user_message, message: Fix the cart.}}
    - &call {type: response_item, payload: {type: function_call, name: exec_command, call_id: c1, arguments: '{"cmd": "cat s/pdf/SKILL.md"}'}}
    - &output
      type: response_item
      payload:
        type: function_call_output
        call_id: c1
        output: "Chunk ID: 1\nProcess exited with code 0\nOutput:\n---\nname: pdf\n---\nSplit pages."
    - &done {type: event_msg, payload: {type: agent_message, message: Done.}}
    - &done_item {type: response_item, payload: {type: message, role: assistant, content: [{type: output_text, text: Done.}]}}
    - &end {type: event_msg, payload: {type: task_complete, last_agent_message: Done.}}
  events: &plain [user Fix the cart., opened pdf by shell, model Done.]
  bodies: [Split pages.]

- name: only the items
  log: [*meta, *ask_item, *call, *output, *done_item]
  events: *plain

- name: the event after its item
  log: [*meta, *ask, *ask_item, *call, *output, *done_item, *done]
  events: *plain

- name: the earliest rollouts
  session: t0
  cwd: /shop
  log:
    - {id: t0, timestamp: "2025-08-01T00:00:00Z", instructions: null}
    - {record_type: state}
    - {type: message, id: null, role: user, content: [{text: "<environment_context>\n<cwd>/shop</cwd>\n</environment_context>"}]}
    - {type: message, role: user, content: [{text: Fix the cart.}]}
    - {type: local_shell_call, call_id: c1, action: {type: exec, command: [bash, -lc, cat s/pdf/SKILL.md]}}
    - {type: function_call_output, call_id: c1, output: '{"output": "# Pages", "metadata": {"exit_code": 0}}'}
    - {type: function_call, name: shell, call_id: c2, arguments: '{"command": ["cat", "SKILL.md"], "workdir": "s/ocr"}'}
    - {type: function_call_output, call_id: c2, output: '{"output": "gone", "metadata": {"exit_code": 1}}'}
    - {type: message, role: assistant, content: [{text: Done.}]}
  events: [user Fix the cart., opened pdf by shell, failed ocr, model Done.]

- name: who is speaking
  log:
    - *meta
    - type: response_item
      payload:
        type: message
        role: developer
        content: [{text: "<skills_instructions>\n### Roots\n- `r0` = `/s`\n### Available skills\n- pdf: (file: r0/pdf/SKILL.md)\n### Use\n- Trigger: asked\n</skills_instructions>"}]
    - type: response_item
      payload:
        type: message
        role: user
        content:
          - {text: "# AGENTS.md instructions for /shop\n\n<INSTRUCTIONS>\nBe brief.\n</INSTRUCTIONS>"}
          - {text: <newer_context>Not the user.</newer_context>}
    - {type: turn_context, payload: {user_instructions: Be brief.}}
    - {type: event_msg, payload: {type: user_message, message: "# Context\n## Open tabs:\n- a\n## My request for Codex:\n$pdf go"}}
    - {type: response_item, payload: {type: message, role: user, content: [{text: "<skill>\n<name>pdf</name>\n<path>/s/pdf/SKILL.md</path>\nSplit.\n</skill>"}]}}
    - {type: response_item, payload: {type: message, role: assistant, content: [{text: A summary.}]}}
    - {type: compacted, payload: {message: A summary.}}
    - {type: response_item, payload: {type: message, role: user, content: [{text: '<hook_prompt id="1">Mend it.</hook_prompt>'}]}}
    - {type: event_msg, payload: {type: turn_aborted}}
  events: [listing pdf, instructions Be brief., user $pdf go -> pdf, opened pdf by injection, feedback, interrupted]

- name: a turn that has not ended
  log: [*meta, *start, *ask, *done]
  events: [user Fix the cart., model Done., cut]

- name: a script's read counts where the script prints it
  log:
    - *meta
    - {type: response_item, payload: {type: custom_tool_call, name: exec, call_id: x, input: "text((await tools.exec_command({cmd: c}))[0])"}}
    - type: event_msg
      payload:
        type: item_completed
        item: {type: CommandExecution, id: e1, command: [sh, -c, cat SKILL.md], cwd: "file:///s/pdf", status: completed, aggregated_output: Split pages.}
    - type: event_msg
      payload:
        type: item_completed
        item: {type: CommandExecution, id: e2, command: [cat, s/ocr/SKILL.md], status: completed, aggregated_output: Read scans.}
    - {type: response_item, payload: {type: custom_tool_call_output, call_id: x, output: "Script running with cell ID 1\nOutput:\n"}}
    - {type: response_item, payload: {type: function_call, name: wait, call_id: w, arguments: "{}"}}
    - {type: response_item, payload: {type: function_call_output, call_id: w, output: [{text: "Script completed\nOutput:\n"}, {text: Split pages.}]}}
    - *end
  events: [call exec, call wait, opened pdf by shell]

- name: a script whose commands are not logged
  log:
    - *meta
    - type: response_item
      payload:
        type: custom_tool_call
        name: exec
        call_id: x
        input: |
          text(await tools.exec_command({cmd: "sed -n '1,99p' s/pdf/SKILL.md"}));
          if (late) text(await tools.exec_command({cmd: 'cat s/ocr/SKILL.md'}));
    - type: response_item
      payload: {type: custom_tool_call_output, call_id: x, output: [{text: '{"exit_code":0,"output":"---\nname: pdf\n---\nSplit."}'}]}
    - {type: response_item, payload: {type: custom_tool_call, name: exec, call_id: y, input: "text(await tools.update_goal({}))"}}
    - {type: response_item, payload: {type: custom_tool_call_output, call_id: y, output: Saved}}
    - *end
  events: [opened pdf by shell, call exec, call update_goal gave Saved]

- name: only the host's first line says that a script failed
  log:
    - *meta
    - &goal {type: response_item, payload: {type: custom_tool_call, name: exec, call_id: y, input: "text(await tools.update_goal({}))"}}
    - {type: response_item, payload: {type: custom_tool_call_output, call_id: y, output: "Script failed\nOutput:\nSaved"}}
    - *goal
    - {type: response_item, payload: {type: custom_tool_call_output, call_id: y, output: [{text: "Script completed\nOutput:\n"}, {text: "- Script failed once"}]}}
    - *end
  events: [call exec, call update_goal failed gave Saved, call exec, "call update_goal gave \n- Script failed once"]

- name: questions
  log:
    - *meta
    - &question {type: response_item, payload: {type: function_call, name: request_user_input, call_id: q, arguments: '{"questions": [{"question": "Add pdf?"}]}'}}
    - {type: response_item, payload: {type: function_call_output, call_id: q, output: '{"answers": {"a": {"answers": ["Never"]}}}'}}
    - *question
    - {type: response_item, payload: {type: function_call_output, call_id: q, output: '{"accepted": true}'}}
    - *question
    - {type: response_item, payload: {type: function_call_output, call_id: q, output: This is unavailable here}}
    - *end
  events: ["question Add pdf?", answer Never, "question Add pdf?", call request_user_input]

- name: a sub-agent on the next day, without the history that it copied
  path: sessions/2027/01/31/rollout-t1.jsonl
  log: &delegating
    - *meta
    - *ask
    - *call
    - *output
    - {type: response_item, payload: {type: function_call, name: spawn_agent, call_id: g, arguments: "{}"}}
    - {type: response_item, payload: {type: function_call_output, call_id: g, output: '{"agent_id": "t2"}'}}
    - *end
  files:
    sessions/2027/02/01/rollout-t2.jsonl:
      - {type: session_meta, payload: {id: t2, forked_from_id: t1, source: {subagent: {thread_spawn: {}}}}}
      - *ask
      - *call
      - *output
      - {type: response_item, payload: {type: function_call, name: shell_command, call_id: k, arguments: '{"command": "cat s/ocr/SKILL.md"}'}}
      - {type: response_item, payload: {type: function_call_output, call_id: k, output: "Exit code: 0\nOutput:\nRead scans."}}
      - *done
  events: [user Fix the cart., opened pdf by shell, call spawn_agent, opened ocr by shell in a sub-agent]

- name: a sub-agent whose log is missing
  log: *delegating
  events: [user Fix the cart., opened pdf by shell, call spawn_agent, unseen]

- name: a stream
  session: t3
  shows_injections: false
  log:
    - {type: thread.started, thread_id: t3}
    - {type: turn.started}
    - {type: item.started, item: &read {id: i1, type: command_execution, command: "/bin/zsh -lc 'cat s/pdf/SKILL.md'"}}
    - {type: item.completed, item: {<<: *read, aggregated_output: Split., exit_code: 0, status: completed}}
    - {type: item.completed, item: {id: i2, type: file_change, changes: [{path: s/ocr/SKILL.md}]}}
    - {type: turn.started}
    - {type: item.completed, item: {id: i1, item_type: assistant_message, text: Done.}}
    - {type: turn.completed}
  events: [hiddenprompt, opened pdf by shell, edited ocr, call apply_patch, interrupted, hiddenprompt, model Done.]

- name: the first streams
  shows_injections: false
  log:
    - {prompt: Fix the cart.}
    - {id: "0", msg: {type: task_started}}
    - {id: "0", msg: {type: exec_command_begin, call_id: c, command: [cat, s/pdf/SKILL.md]}}
    - {id: "0", msg: {type: exec_command_end, call_id: c, stdout: Split., exit_code: 0}}
    - {id: "0", msg: {type: agent_message, message: Done.}}
  events: *plain

- name: elements that were cut short, and the desktop app's wrapping
  log:
    - *meta
    - {type: response_item, payload: {type: message, role: user, content: [{text: "<environment_context>\n<cwd>/shop</cwd>\n…"}]}}
    - type: response_item
      payload: {type: message, role: user, content: [{text: "# Files\n\n## a.png: /a.png\n\n## My request:\n$pdf go"}, {text: <app-state>Idle.</app-state>}]}
    - {type: response_item, payload: {type: message, role: user, content: [{text: "<skill>\n<name>pdf</name>\nSpl…"}]}}
    - *done_item
  events: [user $pdf go -> pdf, opened pdf by injection, model Done.]

- name: a slow read's output comes through a later call
  log:
    - *meta
    - *call
    - {type: response_item, payload: {type: function_call_output, call_id: c1, output: "Chunk ID: 1\nProcess running with session ID 7\nOutput:\n"}}
    - {type: response_item, payload: {type: function_call, name: write_stdin, call_id: c2, arguments: '{"session_id": 7}'}}
    - {type: response_item, payload: {type: function_call_output, call_id: c2, output: "Chunk ID: 2\nProcess exited with code 0\nOutput:\nSplit."}}
    - *end
  events: [call write_stdin, opened pdf by shell]

- name: a listing inside the instructions is no part of them
  log: [&context {type: turn_context, payload: {user_instructions: "Be brief.\n### Available skills\n- pdf: Split."}}, *context]
  events: [listing pdf, instructions Be brief.]

- name: a stream's events in a document
  shows_injections: false
  log: {events: [{type: item.completed, item: {type: agent_message, text: Done.}}, {type: turn.completed}]}
  events: [hiddenprompt, model Done.]

- name: items without their envelope
  log: {items: [{type: message, role: assistant, content: [{text: Done.}], internal_chat_message_metadata_passthrough: {}}]}
  events: [model Done.]

- name: a stream saved with the notice before it
  shows_injections: false
  log: "Reading prompt from stdin...\n{\"type\": \"turn.started\"}\n"
  events: [hiddenprompt, cut]

- name: turns that were rolled back, of which a plan's hand-over is one
  log:
    - {type: turn_context, payload: {model: m1}}
    - &one {type: event_msg, payload: {type: user_message, message: One.}}
    - &two {type: event_msg, payload: {type: user_message, message: Two.}}
    - {type: event_msg, payload: {type: user_message, message: "PLEASE IMPLEMENT THIS PLAN:\nUse pdf."}}
    - {type: event_msg, payload: {type: thread_rolled_back, num_turns: 2}}
    - {type: event_msg, payload: {type: thread_rolled_back, num_turns: 9}}
    - &last {type: event_msg, payload: {type: agent_message, message: Done.}}
  events: [user One., user Two., undone since 3, undone since 2, "model Done. [by m1]"]

- name: a revert of a revert has the turns that were kept, and no others
  path: sessions/2027/01/03/rollout-t_c.jsonl
  files:
    sessions/2027/01/02/rollout-t.jsonl: [{type: session_meta, ordinal: 0, payload: {id: t}}, *one, *two]
    archived_sessions/rollout-t_b.jsonl:
      - {type: session_meta, ordinal: 2, payload: {id: t, history_base: {thread_id: t, end_ordinal_exclusive: 2}}}
      - {type: event_msg, payload: {type: user_message, message: Three.}}
      - *two
  log:
    - {type: session_meta, ordinal: 4, payload: {id: t, history_base: {thread_id: b, end_ordinal_exclusive: 4}}}
    - *last
  events: [user One., user Three., model Done.]

- name: a revert whose earlier turns are missing
  log: [{type: session_meta, payload: {history_base: {thread_id: t, end_ordinal_exclusive: 2}}}, *one, *last]
  events: [hiddenprompt, unseen, user One., model Done.]

- name: only a name that leads the message is a command
  log:
    - {type: event_msg, payload: {type: user_message, message: "[$pdf](/s/pdf/SKILL.md) without $lint"}}
    - {type: response_item, payload: {type: message, role: user, content: [{text: "<skill><name>pdf</name>Split.</skill>"}]}}
    - {type: response_item, payload: {type: message, role: user, content: [{text: "<skill><name>lint</name>Lint.</skill>"}]}}
    - type: response_item
      payload:
        type: message
        role: developer
        content: [{text: Be brief.}]
        internal_chat_message_metadata_passthrough: {content_item_kinds: [hooks.additional_context]}
    - *last
  events: ["user [$pdf](/s/pdf/SKILL.md) without $lint -> pdf", opened pdf by injection, opened lint by injection,
    instructions Be brief., model Done.]

- name: a proposed plan is said once, with its event or without
  log:
    - *one
    - {type: event_msg, payload: {type: agent_message, message: Here.}}
    - {type: event_msg, payload: {type: item_completed, item: {type: Plan, text: Steps.}}}
    - &proposed
      type: response_item
      payload: {type: message, role: assistant, content: [{text: "Here.\n<proposed_plan>Steps.</proposed_plan>"}]}
    - {type: event_msg, payload: {type: task_started}}
    - *two
    - *proposed
    - {type: event_msg, payload: {type: task_complete}}
  events: [user One., model Here., model Steps., user Two., "model Here.\nSteps."]

- name: an imported conversation has its calls as prose
  log:
    - *one
    - type: event_msg
      payload:
        type: agent_message
        message: |-
          Plan.
          [external_agent_tool_call: Skill]
          input: {"skill":"pdf"}
          [/external_agent_tool_call]
          [external_agent_tool_call: Read]
          file: /s/lint/SKILL.md
          [/external_agent_tool_call]
    - {type: event_msg, payload: {type: agent_message, message: "[external_agent_tool_result]\nLaunching\n[/external_agent_tool_result]"}}
    - {type: event_msg, payload: {type: agent_message, message: "[external_agent_tool_result: error]\nNo.\n[/external_agent_tool_result]"}}
    - *last
  events: [user One., model Plan., opened pdf by tool, failed lint, model Done.]

- name: two scripts of one reply
  log:
    - *one
    - {type: response_item, payload: {type: custom_tool_call, name: exec, call_id: c1, input: first()}}
    - {type: response_item, payload: {type: custom_tool_call, name: exec, call_id: c2, input: second()}}
    - {type: response_item, payload: {type: custom_tool_call_output, call_id: c1, output: Nothing.}}
    - type: event_msg
      payload:
        type: item_completed
        item: {type: CommandExecution, id: e2, status: completed, command: [cat, /s/pdf/SKILL.md], aggregated_output: "---\nname: pdf\n---\nSplit pages."}
    - {type: response_item, payload: {type: custom_tool_call_output, call_id: c2, output: Split pages.}}
    - *last
  events: [user One., call exec, call exec, opened pdf by shell, model Done.]
