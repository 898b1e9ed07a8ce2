import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { writeFiles } from './fixture.ts';
import { createGitHubHandler, paginateItems } from './github-server.ts';

const OWNER = 'example';
const getRepositoryUrl = (owner) => `https://github.com/${owner}/shop`;
const getSshUrl = (owner) => `git@github.com:${owner}/shop.git`;

/** Replaces ssh, and serves the requested owner's repository from a directory of the fixture. */
const SSH_STUB_SCRIPT = `for last; do :; done
case $last in *"'${OWNER}/"*) directory=remote.git ;; *) directory=fork.git ;; esac
exec git "$(echo "$last" | sed 's/^git-//; s/ .*//')" "$(dirname "$0")/$directory"`;

/**
 * Adds a remote to the project of `fixture`, and a mock GitHub for `gh`. git uses a local bare repository and gh a Unix
 * socket, so neither can reach another host. With `fork`, the project is a clone of that user's fork.
 */
export async function mockGitHub(fixture, issues = [], { fork } = {}) {
  const [socketPath, remotePath] = ['github.sock', 'remote.git'].map((name) => join(fixture.base, name));
  const state = {
    viewer: fork ?? OWNER,
    writers: [OWNER, 'maintainer'],
    pageSize: 100,
    calls: [],
    logs: [''],
    refusal: undefined,
  };
  const pullRequests = [];
  const checksByCommit = new Map();
  let idCounter = 0;
  const git = (...args) => fixture.git('-C', remotePath, ...args);
  const createConnection = (items) => (args) => paginateItems(state, items, args);
  const createAuthorFields = (login = 'maintainer') => ({
    author: { __typename: 'User', login },
    authorAssociation: login === OWNER ? 'OWNER' : 'MEMBER',
    viewerDidAuthor: login === state.viewer,
    authorCanPushToRepository: state.writers.includes(login),
  });
  const createComment = (body, login) => ({
    id: `C${++idCounter}`,
    body,
    isMinimized: false,
    url: getRepositoryUrl(OWNER),
    ...createAuthorFields(login),
  });
  const createThreadComment = (body, login) => ({
    ...createComment(body, login),
    diffHunk: '@@ -0,0 +1 @@\n+the line',
    pullRequestReview: { state: 'COMMENTED', ...createAuthorFields(login) },
  });
  const createRepositoryFields = (owner) => ({
    id: `R-${owner}`,
    name: 'shop',
    nameWithOwner: `${owner}/shop`,
    url: getRepositoryUrl(owner),
    sshUrl: getSshUrl(owner),
    owner: { __typename: 'User', id: owner, login: owner },
  });

  /** Also fetches the commits of a fork into the repository, as GitHub does. */
  function resolveHeadCommit(pullRequest) {
    const { number, headRefName, owner } = pullRequest;
    if (pullRequest.state === 'OPEN')
      git(
        'fetch',
        '--quiet',
        owner === OWNER ? '.' : '../fork.git',
        `+refs/heads/${headRefName}:refs/pull/${number}/head`,
      );
    return git('rev-parse', `refs/pull/${number}/head`);
  }
  function tryMergeTree(pullRequest) {
    try {
      return git('merge-tree', '--write-tree', pullRequest.baseRefName, resolveHeadCommit(pullRequest));
    } catch {
      return undefined;
    }
  }
  function toPullRequestNode(pullRequest) {
    const { number, owner, threads, reviews, comments, draft, login } = pullRequest;
    const head = resolveHeadCommit(pullRequest);
    const contexts = checksByCommit.get(head);
    return {
      ...pullRequest,
      ...createAuthorFields(login),
      __typename: 'PullRequest',
      id: `P${number}`,
      url: `${getRepositoryUrl(OWNER)}/pull/${number}`,
      isDraft: draft === true,
      isCrossRepository: owner !== OWNER,
      mergeable: () => (tryMergeTree(pullRequest) ? 'MERGEABLE' : 'CONFLICTING'),
      headRefOid: head,
      headRepository: createRepositoryFields(owner),
      headRepositoryOwner: createRepositoryFields(owner).owner,
      commits: createConnection([
        { commit: { oid: head, statusCheckRollup: contexts && { contexts: createConnection(contexts) } } },
      ]),
      reviewThreads: createConnection(
        threads.map((thread) => ({ ...thread, comments: createConnection(thread.comments) })),
      ),
      reviews: createConnection(reviews),
      comments: createConnection(comments),
    };
  }
  const toIssueNode = ({ login, ...issue }) => ({
    body: '',
    ...issue,
    ...createAuthorFields(login),
    __typename: 'Issue',
    id: `I${issue.number}`,
    url: `${getRepositoryUrl(OWNER)}/issues/${issue.number}`,
  });

  function open({ headRefName: head, ...input }, login = state.viewer) {
    const [branch, owner = OWNER] = head.split(':').toReversed();
    const pullRequest = {
      body: '',
      ...input,
      headRefName: branch,
      owner,
      login,
      number: pullRequests.length + 1,
      state: 'OPEN',
      threads: [],
      reviews: [],
      comments: [],
    };
    resolveHeadCommit(pullRequest);
    pullRequests.push(pullRequest);
    return pullRequest;
  }
  const rootValue = {
    viewer: () => ({ login: state.viewer }),
    repository: ({ owner }) => ({
      ...createRepositoryFields(owner),
      defaultBranchRef: { name: 'main' },
      hasIssuesEnabled: true,
      hasWikiEnabled: false,
      mergeCommitAllowed: true,
      rebaseMergeAllowed: true,
      squashMergeAllowed: true,
      isPrivate: false,
      viewerPermission: owner === state.viewer ? 'ADMIN' : 'READ',
      issueOrPullRequest: ({ number }) => issues.map(toIssueNode).find((issue) => issue.number === number),
      issues: (args) =>
        paginateItems(state, issues.filter(({ label }) => args.labels?.includes(label) ?? true).map(toIssueNode), args),
      pullRequest({ number }) {
        if (!pullRequests[number - 1])
          throw new Error(`Could not resolve to a PullRequest with the number of ${number}.`);
        return toPullRequestNode(pullRequests[number - 1]);
      },
      pullRequests: (args) =>
        paginateItems(
          state,
          pullRequests
            .filter(
              (pullRequest) =>
                pullRequest.headRefName === args.headRefName && (args.states?.includes(pullRequest.state) ?? true),
            )
            .map(toPullRequestNode),
          args,
        ),
    }),
    createPullRequest: ({ input }) => ({ pullRequest: toPullRequestNode(open(input)) }),
    addComment: ({ input }) => ({
      n: pullRequests[input.subjectId.slice(1) - 1].comments.push(createComment(input.body, state.viewer)),
    }),
    addPullRequestReviewThreadReply({ input }) {
      const comment = createThreadComment(input.body, state.viewer);
      pullRequests
        .flatMap(({ threads }) => threads)
        .find(({ id }) => id === input.pullRequestReviewThreadId)
        .comments.push(comment);
      return { comment };
    },
  };
  await once(createServer(createGitHubHandler(state, rootValue)).listen(socketPath).unref(), 'listening');

  const logIn = (hosts) =>
    writeFiles(fixture.env.HOME, {
      '.config/gh/config.yml': JSON.stringify({ http_unix_socket: socketPath }),
      '.config/gh/hosts.yml': hosts,
    });
  logIn(`github.com: { user: ${state.viewer}, oauth_token: dummy }`);
  writeFiles(fixture.base, { 'ssh.sh': SSH_STUB_SCRIPT });
  // Also set in the project's config, because an in-process engine doesn't read the fixture's home directory.
  fixture.sh(`git init --quiet --bare --initial-branch=main ../remote.git; git init --quiet --bare ../fork.git
    for scope in --local --global; do
      git config $scope core.sshCommand "sh '${fixture.base}/ssh.sh'"; git config $scope ssh.variant simple
      git config $scope protocol.https.allow never
    done
    git remote add origin ${getSshUrl(fork ?? OWNER)}; git push --quiet origin main
    ${fork ? `git remote add upstream ${getSshUrl(OWNER)}; git push --quiet upstream main` : ''}`);

  return Object.assign(state, {
    issues,
    pullRequests,
    git,
    open,
    logOut: () => logIn(''),
    /**
     * Adds a CI result for the head commit of `pullRequest`. A null `conclusion` means that the job is still running.
     */
    report(pullRequest, name, conclusion, output = '') {
      const timestamp = new Date().toISOString();
      const lines = [
        '##[group]Run npm test',
        `\x1b[31m${output}\x1b[0m`,
        '##[error]Process completed with exit code 1.',
        'Post job cleanup.',
      ];
      const databaseId = state.logs.push(lines.map((line) => `${timestamp} ${line}`).join('\n')) - 1;
      const job = {
        __typename: 'CheckRun',
        name,
        conclusion,
        databaseId,
        startedAt: timestamp,
        checkSuite: { app: { slug: 'github-actions' } },
      };
      const head = resolveHeadCommit(pullRequest);
      checksByCommit.set(head, [...(checksByCommit.get(head) ?? []), job]);
    },
    /** Adds a review comment to `thread`, or to a new thread. */
    review(
      pullRequest,
      body,
      login,
      thread = { id: `T${++idCounter}`, isResolved: false, path: 'cart', line: 1, comments: [] },
    ) {
      if (thread.comments.push(createThreadComment(body, login)) === 1) pullRequest.threads.push(thread);
      return thread;
    },
    comment: (pullRequest, body, login) => pullRequest.comments.push(createComment(body, login)),
    /** Pushes another user's commit to `branch`, in the repository or in the fork. */
    push(branch, shellCommands, { from = branch, owner = OWNER } = {}) {
      fixture.sh(
        `rm -rf theirs; git clone --quiet --branch '${from}' ${getSshUrl(from === branch ? owner : OWNER)} theirs; cd theirs
        ${shellCommands}; git add --all; git commit --quiet -m Theirs; git push --quiet --force ${getSshUrl(owner)} 'HEAD:refs/heads/${branch}'`,
        fixture.base,
      );
    },
    squash(pullRequest) {
      const oid = git('commit-tree', '-p', pullRequest.baseRefName, '-m', pullRequest.title, tryMergeTree(pullRequest));
      git('update-ref', `refs/heads/${pullRequest.baseRefName}`, oid);
      Object.assign(pullRequest, { state: 'MERGED', mergeCommit: { oid } });
    },
  });
}
