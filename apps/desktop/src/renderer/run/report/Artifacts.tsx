import type { FinalCheck } from '@reins/shared-types';
import { Section } from '../../ui/Layout.tsx';
import { ArtifactView } from '../ArtifactView.tsx';

/** The artifacts that the checks produced on the final files, each next to its baseline version. */
export function Artifacts({ checks }: { checks: FinalCheck[] }) {
  const pairs = checks.flatMap(({ before: baselineRun, after: finalRun }) =>
    (finalRun?.artifacts ?? []).map((file) => ({
      file,
      finalRun,
      baselineRun,
      baselineFile: baselineRun?.artifacts?.find(({ name }) => name === file.name),
    })),
  );
  if (pairs.length === 0) return null;
  return (
    <Section title="Screenshots and files">
      <div className="space-y-3">
        {pairs.map(({ file, baselineRun, finalRun, baselineFile }) => (
          <div
            key={`${finalRun?.entry} ${file.name}`}
            className={`grid gap-x-3 gap-y-2 ${baselineFile ? 'md:grid-cols-2' : ''}`}
          >
            {baselineRun && baselineFile && (
              <ArtifactView entry={baselineRun.entry} captionPrefix="Before" {...baselineFile} />
            )}
            {finalRun && <ArtifactView entry={finalRun.entry} captionPrefix={baselineFile && 'After'} {...file} />}
          </div>
        ))}
      </div>
    </Section>
  );
}
