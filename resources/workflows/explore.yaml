name: explore
description: Four explorers on different aspects, then one inventory. Nothing is changed
inputs:
  goal: { description: What you want to understand or are about to change }
limits: { budget: 15 }
setup: []
phases:
  - id: explore
    hat: explorer
    each:
      items:
        - { id: structure, title: Structure, ask: "entry points, modules, and how control passes between them" }
        - { id: data, title: Data, ask: "models, storage, configuration, outside services and public interfaces" }
        - { id: habits, title: Habits, ask: "conventions, libraries, and how it is built, run and tested" }
        - { id: risks, title: Risks, ask: "fragile, duplicated, untested or unsafe places, and recent churn" }
      prompt: |
        The goal: {{ inputs.goal }}

        Your aspect of this codebase: {{ item.ask }}.
  - id: inventory
    model: strong
    readOnly: true
    prompt: |
      The goal: {{ inputs.goal }}

      Four explorers have reported below. Make one inventory of them for someone about to act on the goal:
      what exists and where, what can be reused, what is missing, what is risky, and where to start. Where
      reports disagree or a claim matters, look at the code yourself. Keep the paths. Your final reply is the inventory.

      {{ phases.explore.text }}
