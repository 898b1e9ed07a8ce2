import { type GuidanceStatus, isFinalStatus, type PhaseStatus } from '@reins/shared-types';
import { assign, enqueueActions, setup } from 'xstate';

/** The phase's state according to the journal. */
export interface PhaseSnapshot {
  status: PhaseStatus;
  pauseRequested: boolean;
  /** The delivery status of the latest guidance. */
  guidance?: GuidanceStatus;
}

export interface ResumeOptions {
  budget?: number;
  model?: string;
}

export interface PhaseCommands {
  pause(isImmediate: boolean): Promise<unknown>;
  resume(options: ResumeOptions): Promise<unknown>;
}

type PhaseContext = { snapshot: PhaseSnapshot; commands: PhaseCommands };

type PhaseEvent =
  | { type: 'journal'; snapshot: PhaseSnapshot }
  | { type: 'pause'; isImmediate: boolean }
  | ({ type: 'resume' } & ResumeOptions)
  | { type: 'input' }
  | { type: 'commandFailed' };

function getMachineState({ status, pauseRequested }: PhaseSnapshot) {
  if (isFinalStatus(status)) return 'ended';
  if (status === 'paused' || status === 'interrupted') return 'paused';
  if (status === 'blocked') return 'blocked';
  if (pauseRequested) return 'pausing';
  return status === 'waiting' || status === 'queued' ? 'waiting' : 'running';
}

const JOURNAL_STATES = ['running', 'pausing', 'paused', 'waiting', 'blocked', 'ended'] as const;
const PAUSE_TRANSITION = { target: 'pausing', actions: 'sendCommand' } as const;
const RESUME_TRANSITION = { target: 'resuming', actions: 'sendCommand' } as const;

/**
 * The state machine for the controls of one active phase. A click enters the transitional state immediately and sends
 * the command. The journal is authoritative, so the state is correct after a reload and in a second window.
 */
export const phaseMachine = setup({
  types: {} as { context: PhaseContext; input: PhaseContext; events: PhaseEvent },
  guards: { isGuidanceQueued: ({ context }) => context.snapshot.guidance === 'queued' },
  actions: {
    // This is an action because a restored machine runs an invoked promise again, which could start paid work twice.
    sendCommand: enqueueActions(({ context: { commands }, event, self, enqueue }) => {
      const sendCommand = () => {
        if (event.type === 'pause') return commands.pause(event.isImmediate);
        return event.type === 'resume' ? commands.resume({ budget: event.budget, model: event.model }) : undefined;
      };
      enqueue(() => sendCommand()?.catch(() => self.send({ type: 'commandFailed' })));
    }),
    storeSnapshot: assign({
      snapshot: ({ context, event }) => (event.type === 'journal' ? event.snapshot : context.snapshot),
    }),
  },
}).createMachine({
  type: 'parallel',
  context: ({ input }) => input,
  states: {
    phase: {
      initial: 'synchronizing',
      on: {
        journal: { target: '.synchronizing', actions: 'storeSnapshot' },
        commandFailed: '.synchronizing',
      },
      states: {
        synchronizing: {
          always: JOURNAL_STATES.map((target) => ({
            target,
            guard: ({ context }) => getMachineState(context.snapshot) === target,
          })),
        },
        running: { on: { pause: PAUSE_TRANSITION } },
        pausing: { on: { pause: { actions: 'sendCommand' }, resume: RESUME_TRANSITION } },
        paused: { on: { resume: RESUME_TRANSITION } },
        resuming: {},
        waiting: { on: { pause: PAUSE_TRANSITION, resume: RESUME_TRANSITION } },
        blocked: { on: { resume: RESUME_TRANSITION } },
        ended: {},
      },
    },
    guidance: {
      initial: 'drafting',
      states: {
        drafting: { always: { target: 'queued', guard: 'isGuidanceQueued' } },
        queued: {
          on: { journal: { target: 'delivered', guard: ({ event }) => event.snapshot.guidance === 'delivered' } },
        },
        delivered: { always: { target: 'queued', guard: 'isGuidanceQueued' }, on: { input: 'drafting' } },
      },
    },
  },
});
