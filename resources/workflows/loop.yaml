# The task file, the prompt file and the settings are found in the project.
name: loop
description: Works through the project's task list (Ralph, spec-kit, Kiro or TODO.md) until it is really done
inputs:
  goal: { description: Optional where there is a task list, default: "" }
baseline: true
phases:
  - id: loop
    smoke: true
    loop:
      prompt: |
        {{ inputs.goal }}

        Take the most important piece of work that is still open, and finish that one piece properly:
        read the specs and plans that go with it, build it with no placeholders, and run it to see that
        it works. Leave the rest to later iterations. Never weaken a test to make it pass.
