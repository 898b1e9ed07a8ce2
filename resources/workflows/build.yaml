name: build
description: One prompt, then the project's checks
inputs:
  goal: { description: What to build }
baseline: true
phases:
  - id: build
    hat: builder
    prompt: "{{ inputs.goal }}"
    smoke: true
