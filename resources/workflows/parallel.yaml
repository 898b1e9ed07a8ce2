name: parallel
description: Plan into tasks, build them side by side, and merge them one by one
inputs:
  goal: { description: What to build }
limits: { budget: 60 }
baseline: true
phases:
  - id: plan
    hat: planner
    prompt: |
      Split this into tasks for agents that work at the same time, each in a copy of the project: {{ inputs.goal }}

      Give each task files of its own as far as you can. Put what several tasks need (types, interfaces,
      dependencies) into one task that the others depend on. The project's checks must pass after every
      single task. Prefer a few solid tasks to many small ones.
    output:
      type: object
      required: [approach, tasks]
      properties:
        approach: { type: string, description: What every task must know and keep to }
        tasks:
          type: array
          minItems: 1
          items:
            type: object
            required: [id, title, description, dependsOn]
            properties:
              id: { type: string, pattern: "^[a-z][a-z0-9-]{0,23}$" }
              title: { type: string }
              description: { type: string, description: The files and the work and how to verify it }
              dependsOn: { type: array, items: { type: string }, description: Ids of tasks that must be merged first }
  - id: build
    hat: builder
    each:
      items: phases.plan.output.tasks
      prompt: |
        Several agents are working toward this goal at once: {{ inputs.goal }}

        The approach: {{ phases.plan.output.approach }}

        Your task is only this one. Change no file that it doesn't need.

        {{ item.title }}
        {{ item.description }}
  - id: verify
    hat: fixer
    checkFirst: true
    smoke: true
    prompt: "This was built in parts, and the whole fails its checks: {{ inputs.goal }}"
