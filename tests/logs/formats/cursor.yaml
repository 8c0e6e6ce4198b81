- name: an attached skill
  log:
    - role: user
      message:
        content:
          - type: text
            text: "<manually_attached_skills>\nAttached.\nSkill Name: pdf\nPath: /s/pdf/SKILL.md\nSplit.\n</manually_attached_skills>\n<user_query>\n/pdf go\n</user_query>"
    - {role: assistant, message: {content: [{type: text, text: "Plan.\n\n[REDACTED]"}, {type: tool_use, name: Shell, input: {command: ls}}]}}
    - &done {role: assistant, message: {content: [{type: text, text: Done.}]}}
    - {type: turn_ended, status: success}
  events: [user /pdf go -> pdf, opened pdf by injection, model Plan., call Shell, model Done.]

- name: a read has no result, so it counts and is marked unproven
  log:
    - &ask {role: user, message: {content: [{type: text, text: <user_query>Go.</user_query>}]}}
    - &read {role: assistant, message: {content: [{type: tool_use, name: Read, input: {path: 'c:\s\pdf\SKILL.md'}}]}}
    - *done
  events: [user Go., opened pdf by file, unseen, model Done.]

- name: a sub-agent is known by its prompt
  log:
    - *ask
    - {role: assistant, message: {content: [{type: tool_use, name: Task, input: {prompt: Look at it.}}]}}
    - {role: user, message: {content: <user_query>Briefly inform the user about the task result.</user_query>}}
    - *done
  files: {subagents/k.jsonl: [{role: user, message: {content: <user_query>Look at it.</user_query>}}, *read]}
  events: [user Go., call Task, opened pdf by file in a sub-agent, unseen, model Done.]

- name: the older plain text
  log: |
    user:
    <user_query>
    Go.
    </user_query>

    assistant:
    [Thinking] Hm.
    Plan.
    [Tool call] Read
      path: /s/pdf/SKILL.md

    [Tool result] Read

    assistant:
    Done.
  events: [user Go., model Plan., opened pdf by file, unseen, model Done.]

- name: a stream
  session: k1
  cwd: /shop
  shows_injections: false
  log:
    - {type: system, subtype: init, session_id: k1, cwd: /shop}
    - {type: user, session_id: k1, message: {content: [{type: text, text: Go.}]}}
    - {type: assistant, session_id: k1, message: {content: [{type: text, text: Pl}]}}
    - {type: assistant, session_id: k1, message: {content: [{type: text, text: an.}]}}
    - {type: assistant, session_id: k1, message: {content: [{type: text, text: Plan.}]}}
    - {type: tool_call, subtype: started, call_id: a, tool_call: {readToolCall: {args: {path: s/pdf/SKILL.md}}, toolCallId: a}}
    - {type: tool_call, subtype: completed, call_id: a, tool_call: {readToolCall: {result: {success: {content: Split.}}}}}
    - {type: tool_call, subtype: completed, call_id: b, tool_call: {readToolCall: {args: {path: s/ocr/SKILL.md}, result: {error: {}}}}}
    - {type: tool_call, tool_call: {readToolCall: 1.5}}
    - {type: tool_call, tool_call: {readToolCall: s/ocr/SKILL.md}}
    - {type: result, subtype: success}
  events: [user Go., model Plan., opened pdf by file, failed ocr, damage, damage]

- name: a command's text is not the user's
  log: [{role: user, message: {content: "<user_query>\n<cursor_commands>\nUse pdf.\n</cursor_commands>\n/ship\n</user_query>"}}, *done]
  events: [user /ship, model Done.]

- name: plain text with no tags
  log: "user:\nGo.\n\nassistant:\n[Tool call] ReadFile\n  path=/s/pdf/SKILL.md\n\nDone.\n"
  events: [user Go., model Done., opened pdf by file, unseen]

- name: an expanded command is opened
  log:
    - role: user
      message:
        content: "<cursor_commands>\n--- Cursor Command: ops/ship.md ---\nTag.\n--- End Command ---\n</cursor_commands>\n/ops/ship"
    - *done
  events: ["user /ops/ship -> ops:ship", "opened ops:ship by injection", model Done.]
  bodies: [Tag.]
