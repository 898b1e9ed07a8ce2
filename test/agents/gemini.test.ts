import { defineConformanceTests } from './conformance.ts';

defineConformanceTests('gemini');
