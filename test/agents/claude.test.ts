import { defineConformanceTests } from './conformance.ts';

defineConformanceTests('claude');
