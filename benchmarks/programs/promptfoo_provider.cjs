// promptfoo reads no logs, so this provider gives its skill-used assertion the calls of one.
const { readFileSync } = require("node:fs");

function skillOf({ type, name, input }) {
  if (type !== "tool_use") return undefined;
  return name === "Skill" ? input.skill : input.file_path?.match(/([^/]+)\/SKILL\.md$/)?.[1];
}

module.exports = class {
  id() {
    return "log";
  }

  async callApi(path) {
    const records = readFileSync(path, "utf8").trim().split("\n").map((line) => JSON.parse(line));
    const blocks = records.flatMap((record) => (record.type === "assistant" ? record.message.content : []));
    const names = blocks.map(skillOf).filter(Boolean);
    return { output: JSON.stringify(names), metadata: { skillCalls: names.map((name) => ({ name })) } };
  }
};
