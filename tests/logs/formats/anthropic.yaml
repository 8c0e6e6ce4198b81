- name: blocks
  log: &messages
    - {role: user, content: Fix the cart.}
    - {role: assistant, content: [{type: text, text: Plan.}, {type: tool_use, id: t, name: Skill, input: {skill: pdf}}]}
    - role: user
      content:
        - {type: tool_result, tool_use_id: t, content: [{type: text, text: Launching.}]}
        - {type: text, text: "Base directory for this skill: /s/pdf\n\nSplit."}
    - {role: assistant, content: [{type: text, text: Done.}]}
  events: [user Fix the cart., model Plan., opened pdf by tool, model Done.]

- name: a request with a system prompt and tools
  log:
    system: [{type: text, text: Be brief.}]
    tools: [{name: Skill, description: "<available_skills>\n<skill><name>\npdf\n</name></skill></available_skills>"}]
    messages: *messages
  events: [instructions Be brief., listing pdf, user Fix the cart., model Plan., opened pdf by tool, model Done.]
