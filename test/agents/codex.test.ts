import { defineConformanceTests } from './conformance.ts';

defineConformanceTests('codex');
