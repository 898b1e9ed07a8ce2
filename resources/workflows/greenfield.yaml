name: greenfield
description: An application from a spec in an empty folder, validated by running what was built
inputs:
  goal: { description: "The spec, or the path of a file that holds it" }
limits: { budget: 150, timeout: 12h }
copy: ["**/*{PRD,prd,SPEC,spec}*.md"]
defaults: { rules: no-mocks }
phases:
  - id: requirements
    hat: builder
    model: strong
    prompt: |
      An application is to be built here from this spec. If it names a file, that file is the spec.

      {{ inputs.goal }}

      Write docs/requirements.md, and no code: what its users can do, as numbered requirements that can each
      be observed from outside the running application, and then your assumptions and what is out of scope.
    check: test -s docs/requirements.md
  - id: architecture
    hat: builder
    model: strong
    prompt: |
      Read docs/requirements.md and write docs/architecture.md, and no code. Choose the plainest stack that
      serves it and that can be installed and run on this machine. Fix the folders, the data model, every
      outside interface (commands, routes, screens) with exact names and formats, and how it is installed and
      started. A server takes its port from PORT.
    check: test -s docs/architecture.md
  - id: verification
    hat: builder
    model: strong
    prompt: |
      Read docs/requirements.md and docs/architecture.md. Before anything is built, write verify.sh, with any
      helpers in verify/. From now on nobody can change them, and they decide whether each phase is done.

      `sh verify.sh <stage>` installs and builds if it must, starts the real application, uses it as a user
      would, stops it, and exits 0 only if all went as the documents say. It prints what it expected and what
      it got. It takes under ten minutes, uses a free port and temporary data, and fakes nothing. The stages:

      - start: it installs, builds and starts
      - data: what is stored survives a restart
      - core: the main job works from end to end
      - features: every other requirement is met
      - errors: bad input gets a clear error, and harms nothing
      - all: every stage above

      Test only what the documents fix, so that any right implementation passes. Every stage must fail now.
    check:
      - sh -n verify.sh
      - {
          once: true,
          run: 'sh -c "if sh verify.sh start; then echo Stage start passes with nothing built.; exit 1; fi"',
        }
      - { once: true, run: 'sh -c "if sh verify.sh data; then echo Stage data passes with nothing built.; exit 1; fi"' }
      - { once: true, run: 'sh -c "if sh verify.sh core; then echo Stage core passes with nothing built.; exit 1; fi"' }
      - {
          once: true,
          run: 'sh -c "if sh verify.sh features; then echo Stage features passes with nothing built.; exit 1; fi"',
        }
      - {
          once: true,
          run: 'sh -c "if sh verify.sh errors; then echo Stage errors passes with nothing built.; exit 1; fi"',
        }
      - { once: true, run: 'sh -c "if sh verify.sh all; then echo Stage all passes with nothing built.; exit 1; fi"' }
  - id: scaffold
    hat: builder
    protect: &protected [verify.sh, verify, docs/requirements.md]
    prompt: Set the project up as docs/architecture.md says, with a .gitignore, up to an application that installs, builds and starts.
    check: &start { run: sh verify.sh start, once: true }
  - id: data
    hat: builder
    protect: *protected
    prompt: Build the data model and storage of docs/architecture.md, and as much of the interface as `sh verify.sh data` needs.
    check: [*start, &data { run: sh verify.sh data, once: true }]
  - id: core
    hat: builder
    protect: *protected
    prompt: Build the main job of docs/requirements.md from end to end, as docs/architecture.md lays it out.
    check: [*data, &core { run: sh verify.sh core, once: true }]
  - id: features
    protect: *protected
    escalate: strong
    prompt: Go through docs/requirements.md one by one, and build each that is not yet met, with no placeholders. Run the application to see each work.
    check: [*core, { run: sh verify.sh features, once: true }]
  - id: errors
    protect: *protected
    escalate: strong
    prompt: Use the running application carelessly, with empty, wrong, huge and repeated input. Make each case end in a clear message, with nothing lost.
    check: sh verify.sh all
  - id: review
    hat: reviewer
    prompt: Review this new application against docs/requirements.md, with an eye for what verify.sh can't see.
  - id: fix
    hat: fixer
    protect: *protected
    prompt: "Fix the CRITICAL and HIGH findings: {{ phases.review.output.findings | json }}"
    check: sh verify.sh all
  - id: readme
    protect: *protected
    prompt: Write a short README.md on what this is, and how to install, run and verify it. Run each command that you put in it.
    check: test -s README.md
  - id: verify
    hat: fixer
    protect: *protected
    checkFirst: true
    smoke: true
    prompt: The finished application fails its verification.
    check: sh verify.sh all
