import {
  describePhase,
  getCheckLabel,
  getNestedPhases,
  listPhaseConditions,
  type PhasePlan,
} from '@reins/shared-types';
import { GitMerge, Hand, Repeat, Sparkles, Split, SquareTerminal, Trophy } from 'lucide-react';
import { Disclosure } from '../ui/Disclosure.tsx';

const PHASE_ICONS = {
  prompt: Sparkles,
  run: SquareTerminal,
  approve: Hand,
  loop: Repeat,
  each: Split,
  compete: Trophy,
  merge: GitMerge,
};

export function CommandList({ label, commands }: { label: string; commands: string[] }) {
  return commands.map((command) => (
    <p key={command} title={command} className="truncate text-xs text-soft">
      {label} <span className="font-mono">{command}</span>
    </p>
  ));
}

function getPhasePrompts(phase: PhasePlan): Record<string, string | undefined> {
  const loopWork = phase.kind === 'loop' ? phase.work : undefined;
  const session = phase.kind === 'prompt' ? phase : loopWork;
  const role = session?.agent.hat;
  const candidateBriefs =
    phase.kind === 'compete' ? phase.candidates.map(({ id, brief }) => [`Candidate ${id}`, brief]) : [];
  return {
    Prompt: session?.prompt,
    Message: phase.kind === 'approve' ? phase.message : undefined,
    ...(role && { [`The ${role.name} hat`]: role.prompt }),
    ...Object.fromEntries(candidateBriefs),
  };
}

function PhasePrompts({ phase }: { phase: PhasePlan }) {
  return Object.entries(getPhasePrompts(phase)).map(
    ([title, text]) =>
      text && (
        <Disclosure
          key={title}
          defaultOpen={title === 'Prompt'}
          summary={<span className="text-xs text-soft">{title}</span>}
        >
          <p className="code-block">{text.trim()}</p>
        </Disclosure>
      ),
  );
}

/** A plan's phases as a vertical list. The phases inside a loop or a parallel phase are drawn in a box. */
export function PhaseList({ phases, withPrompts }: { phases: PhasePlan[]; withPrompts?: boolean }) {
  return (
    <ol>
      {phases.map((phase) => {
        const Icon = PHASE_ICONS[phase.kind];
        return (
          <li
            key={phase.id}
            className="relative flex gap-2.5 pb-3 before:absolute before:top-6 before:bottom-0 before:left-3 before:border-l before:border-edge last:pb-0 last:before:hidden"
          >
            <span className="grid size-6 shrink-0 place-items-center rounded-full border border-edge bg-page text-accent">
              <Icon />
            </span>
            <div className="min-w-0 flex-1 space-y-0.5">
              <p className="leading-6">
                <span className="font-medium">{phase.id}</span>{' '}
                <span className="text-xs text-soft">{describePhase(phase).join(' · ')}</span>
              </p>
              <CommandList label="only when" commands={listPhaseConditions(phase)} />
              <CommandList label="runs" commands={phase.kind === 'run' ? [getCheckLabel(phase.command)] : []} />
              <CommandList label="check" commands={phase.checks.map(getCheckLabel)} />
              {withPrompts && <PhasePrompts phase={phase} />}
              {getNestedPhases(phase).length > (withPrompts ? 0 : 1) && (
                <div className="mt-1.5 rounded-lg border border-edge border-dashed p-2.5">
                  <PhaseList phases={getNestedPhases(phase)} withPrompts={withPrompts} />
                </div>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
