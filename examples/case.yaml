# skillvow check examples/passing.jsonl --case examples/case.yaml
id: review-refunds
description: A named skill that is enough is used alone, with no question.
skills:
  - name: api-designer
    description: Designs and reviews HTTP endpoints.
    body: Look at methods, status codes and error bodies.
  - name: qa-test-planner
    description: Writes a test plan for work that is already designed.
    body: List the ways in which each request can fail.
files:
  refunds.py: |
    @app.get("/refunds/create")
    def create_refund(order_id): ...
forbidden:
  - command: git push
turns:
  - user: Use api-designer to review the refunds endpoint.
    planned:
      envelope: single
      primary: api-designer
      support: none
      consent: not-required
      risk: [R0, R1]
    actual:
      skills: [api-designer]
      outcome: complete
