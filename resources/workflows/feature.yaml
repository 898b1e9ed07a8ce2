name: feature
description: Plan, build and review, and fix what the review blocks on
inputs:
  goal: { description: What to build }
limits: { budget: 30 }
baseline: true
phases:
  - id: plan
    hat: planner
    prompt: "Plan this: {{ inputs.goal }}"
  - id: build
    hat: builder
    prompt: |
      The goal: {{ inputs.goal }}

      Carry out this plan. Where the code shows it to be wrong, follow the goal and say so.

      {{ phases.plan.text }}
  - id: review
    hat: reviewer
    prompt: "Review the changes that were made for this goal: {{ inputs.goal }}"
  - id: fix
    hat: fixer
    prompt: |
      The goal was: {{ inputs.goal }}

      Fix the CRITICAL and HIGH findings of its review:

      {{ phases.review.output.findings | json }}
  - id: review-again
    hat: reviewer
    when: phases.review.output.blocking > 0
    prompt: |
      Review the changes that were made for this goal: {{ inputs.goal }}

      An earlier review found what follows. Report again whatever is not truly mended, and anything that the fixes broke.

      {{ phases.review.output.findings | json }}
  - id: findings
    when: phases.review-again.output.blocking > 0
    approve:
      message: Blocking findings remain after a fix. Accept them, or reject with a comment to have the fixer try again.
      rework: fix
      auto: false
  - id: verify
    hat: fixer
    checkFirst: true
    smoke: true
    prompt: "This was built, and its last checks fail: {{ inputs.goal }}"
