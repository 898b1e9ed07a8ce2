name: compete
description: Explore, write three competing specs, have a judge select one, and implement it
inputs:
  goal: { description: What to build }
limits: { budget: 50 }
baseline: true
phases:
  - id: explore
    hat: explorer
    prompt: |
      The goal: {{ inputs.goal }}

      Your aspect: everything that a design for this must build on or keep to.
  - id: specs
    hat: planner
    compete:
      candidates:
        - { id: smallest, brief: the smallest change that meets the whole goal }
        - { id: sturdiest, brief: "the design that best survives bad input, failure and growth" }
        - { id: clearest, brief: "the design that leaves the code easiest to understand, restructuring if it must" }
      criteria:
        - It meets the whole goal, and would work in this project as it really is
        - It is precise enough to build and to verify
        - Its risk and size are in proportion to the goal
      prompt: |
        Write a spec for this: {{ inputs.goal }}
        {% if candidate != "" %}Aim for {{ candidate }}.{% endif %}

        What is known of the project:

        {{ phases.explore.text }}
  - id: implement
    hat: builder
    smoke: true
    prompt: |
      The goal: {{ inputs.goal }}

      Implement this spec, which was chosen over others:

      {{ phases.specs.text }}
