import type { SpendReport } from '@reins/shared-types';
import type { Store } from '../store.ts';

const FIRST_DAY_SQL = "date('now', 'localtime', (1 - :days) || ' days')";

/** Returns the cost totals of the last `days` days, including today. */
function getSpendReport(store: Store, days: number): SpendReport {
  const selectRows = <Row>(query: string) => store.prepare<Row>(query).all({ days });
  const sumCostBy = (column: string) =>
    selectRows<SpendReport['models'][number]>(
      `SELECT ${column} AS name, round(total(cost_usd), 9) AS costUsd FROM daily_spend WHERE day >= ${FIRST_DAY_SQL} GROUP BY 1 ORDER BY 2 DESC`,
    );
  return store.read(() => ({
    unpricedRuns: store.selectNumber(
      `SELECT count(*) FROM runs WHERE created_at >= unixepoch(${FIRST_DAY_SQL}, 'utc') * 1000 AND summary ->> 'unpriced' > 0`,
      { days },
    ),
    estimatedUsd:
      store.selectValue<number>(
        `SELECT round(total(summary ->> 'estimatedUsd'), 9) FROM runs WHERE coalesce(ended_at, 9e15) >= unixepoch(${FIRST_DAY_SQL}, 'utc') * 1000`,
        { days },
      ) || undefined,
    days: selectRows(
      `WITH RECURSIVE days (day) AS (SELECT ${FIRST_DAY_SQL} UNION ALL SELECT date(day, '+1 day') FROM days WHERE day < date('now', 'localtime'))
       SELECT day, (SELECT round(total(cost_usd), 9) FROM daily_spend WHERE daily_spend.day = days.day) AS costUsd FROM days`,
    ),
    projects: sumCostBy('project'),
    models: sumCostBy('model'),
    phases: selectRows(
      `SELECT workflow, iif(phase GLOB 'follow-up-[0-9]*', 'follow-up', phase) AS phase, sum(tried) AS tried, sum(passed) AS passed, round(total(retry_usd), 9) AS retryUsd
       FROM daily_attempts WHERE day >= ${FIRST_DAY_SQL} GROUP BY 1, 2 ORDER BY retryUsd DESC, tried DESC`,
    ),
  }));
}

export const createTotalsStore = (store: Store) => ({
  getSpendReport: (days: number) => getSpendReport(store, days),
  getFacets: () => ({
    projects: store.selectColumn<string>('SELECT DISTINCT project FROM runs ORDER BY 1'),
    workflows: store.selectColumn<string>('SELECT DISTINCT workflow FROM runs ORDER BY 1'),
  }),
});
