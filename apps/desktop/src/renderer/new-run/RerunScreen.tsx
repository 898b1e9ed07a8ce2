import { getBaseName } from '@reins/shared-types';
import { Page } from '../ui/Layout.tsx';
import NewRunForm from './NewRunForm.tsx';

export default function RerunScreen({ project }: { project: string }) {
  return (
    <Page title={`Run again in ${getBaseName(project)}`}>
      <NewRunForm project={project} />
    </Page>
  );
}
