name: spec
description: Turn a goal or a PRD into a task list, have you approve it, and loop over it
inputs:
  goal: { description: "What to build, or the path of a PRD" }
limits: { budget: 50 }
copy: ["**/*{PRD,prd,SPEC,spec}*.md"]
baseline: true
phases:
  - id: tasks
    model: strong
    prompt: |
      Turn this into a task list. If it names a file, that file is the requirements.

      {{ inputs.goal }}

      Read the project first. Then write REINS_TASKS.md, and change nothing else. Open it with the goal
      and your assumptions, and then list the tasks as "- [ ] " lines, in the order in which to do them.

      Each task goes to a new session that knows only this file and the code. So make it small enough
      for one sitting, have it leave the project working, and indent below it the files that it touches
      and how to tell that it is done. Put whatever is not required under a heading "Optional".
    check: []
  - id: approve
    approve: { message: Is this the right work? Each task becomes one iteration., file: REINS_TASKS.md }
  - id: work
    hat: builder
    loop:
      tasks: REINS_TASKS.md
      prompt: |
        The goal: {{ inputs.goal }}

        Read REINS_TASKS.md, and do its first open task, and only that one.
  - id: verify
    hat: fixer
    checkFirst: true
    smoke: true
    prompt: "This was built, and its last checks fail: {{ inputs.goal }}"
