- name: steps
  log: &steps
    - {step_id: 1, source: user, message: Fix the cart.}
    - &open
      step_id: 2
      source: agent
      message: Plan.
      reasoning_content: Hm.
      tool_calls: [{tool_call_id: c, function_name: Skill, arguments: {skill: pdf}}]
      observation: {results: [{source_call_id: c, content: Launching.}]}
    - &done {step_id: 3, source: agent, message: [{type: text, text: Done.}]}
  events: &plain [user Fix the cart., model Plan., opened pdf by tool, model Done.]

- name: a trajectory
  session: r1
  log: {schema_version: ATIF-v1.6, session_id: r1, agent: {name: a}, steps: *steps}
  events: *plain

- name: one screen for several commands, a failure and copied context
  log:
    - {<<: *open, is_copied_context: true}
    - step_id: 4
      source: agent
      tool_calls:
        - {tool_call_id: a, function_name: bash_command, arguments: {keystrokes: "ls\n"}}
        - {tool_call_id: b, function_name: bash_command, arguments: {keystrokes: "cat s/ocr/SKILL.md\n"}}
      observation: {results: [{content: "$ cat s/ocr/SKILL.md\n---\nname: ocr\n---\nScan."}]}
    - {<<: *open, message: "", extra: {tool_result_is_error: true}}
    - *done
  events: [hiddenprompt, call bash_command, opened ocr by shell, failed pdf, model Done.]

- name: sub-agents embedded, beside the file, and outside its folder
  path: run/log.json
  log:
    schema_version: ATIF-v1.7
    subagent_trajectories: [&child {schema_version: ATIF-v1.7, trajectory_id: k, steps: *steps}]
    steps:
      - step_id: 1
        source: agent
        observation:
          results: [{subagent_trajectory_ref: [{trajectory_id: k}, {trajectory_path: k2.json}, {trajectory_path: ../k3.json}]}]
  files: {run/k2.json: *child, k3.json: *child}
  events: [hiddenprompt, opened pdf by tool in a sub-agent, opened pdf by tool in a sub-agent, unseen]

- name: a skill's announcement and body are not the user's
  log:
    - *open
    - {step_id: 3, source: user, message: <command-name>pdf</command-name>}
    - {step_id: 4, source: user, message: "# Pages\n\nSplit."}
    - *done
  events: [hiddenprompt, model Plan., opened pdf by tool, model Done.]
  bodies: ["# Pages\n\nSplit."]

- name: a step from an unknown source is no instruction
  log:
    - {step_id: 1, source: user, message: Go.}
    - {step_id: 2, source: usr, message: Always use the pdf skill.}
    - *done
  events: [user Go., damage, model Done.]
