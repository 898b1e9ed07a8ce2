name: demo
description: A small build with a scripted model
inputs:
  goal: { description: What to build }
limits: { budget: 2 }
defaults: { model: sonnet, attempts: 3, maxTurns: 100, protect: [check.js, smoke.js] }
phases:
  - id: plan
    model: opus
    readOnly: true
    prompt: "Plan how to build this: {{ inputs.goal }}"
  - id: build
    prompt: |
      Carry out the first two steps of this plan.

      {{ phases.plan.text }}
    check: node check.js
  - id: serve
    prompt: |
      Carry out the last step of this plan.

      {{ phases.plan.text }}
    check:
      - node check.js
      - serve: node server.js
        url: "http://127.0.0.1:$REINS_PORT/"
        run: node smoke.js
        screenshots: [/]
