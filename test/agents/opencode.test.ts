import { defineConformanceTests } from './conformance.ts';

defineConformanceTests('opencode');
