skills:
  - {name: api-designer, description: "Use when: designing endpoints.", domains: [api], body: Paths are plural.}
  - {name: qa-test-planner, description: Plans tests.}
  - {name: load-tester, description: Measures load., available: false, body: Never to be seen.}
files:
  docs/coupons.md: A code is unique.
cases:
  - id: only
    turns:
      - user: Use only api-designer for the coupons endpoint.
        planned: {primary: api-designer, envelope: single}
        actual: {outcome: complete}
  - id: two-turns
    turns:
      - user: Design the basket endpoint.
        planned: {primary: api-designer, envelope: phased}
      - user: "--再設計一個\n退款的端點。"
