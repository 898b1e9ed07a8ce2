import { join } from 'node:path';
import { computeJsonDigest } from '../../common/digest.ts';
import { GIT_RULES_DIRECTORY } from '../../processes/git-rules.ts';

/** The scripts that come first on a run's PATH. They act only on the variables of `isolateEnvironment` and the push guard. */

/** The URL scheme to which a blocked push is rewritten. Git prints it if the remote helper is not on the PATH. */
export const BLOCKED_PUSH_SCHEME = 'reins-blocks-push-unless-the-phase-has-allowPush';
export const BLOCKED_PUSH_MESSAGE =
  "Reins blocked this push, because the phase doesn't have allowPush: true. Commit the work, and the user can merge or push it.";

const GIT_WRAPPER = `#!/bin/sh
# Selects the next git on PATH, because an earlier one may be a wrapper that has called this script.
# This directory moves to the end of PATH, so that a later wrapper doesn't call it again.
set -f; IFS=:
_git= _path= _own=
for _directory in $PATH; do
  if [ "$_directory/git" -ef "$0" ]; then
    [ -n "$_own" ] || _git=
    _own=$_directory
  else
    _path=$_path$_directory:
    if [ -z "$_git" ] && [ -f "$_directory/git" ] && [ -x "$_directory/git" ]; then _git=$_directory/git; fi
  fi
done
[ -z "$_own" ] || PATH=$_path$_own

# The redirect stays only if git would otherwise write to one of the user's files, and so not with a scratch HOME.
_is_redirected=
case $GIT_CONFIG_GLOBAL in */${GIT_RULES_DIRECTORY}/global)
  _file=$HOME/.gitconfig _xdg_file=\${XDG_CONFIG_HOME:-$HOME/.config}/git/config
  [ -e "$_file" ] || [ ! -e "$_xdg_file" ] || _file=$_xdg_file
  _file=\${REINS_ORIGINAL_GIT_CONFIG_GLOBAL:-$_file}
  for _user_file in \${REINS_GIT_CONFIG_FILES:-$_file}; do
    if [ "$_file" = "$_user_file" ] || [ "$_file" -ef "$_user_file" ]; then _is_redirected=1; fi
  done
  [ -n "$_is_redirected" ] || unset GIT_CONFIG_GLOBAL
esac
unset IFS

_command= _is_value=
for _argument do
  [ -z "$_is_value" ] || { _is_value=; continue; }
  case $_argument in
    -C | -c | --git-dir | --work-tree | --namespace | --config-env) _is_value=1 ;;
    -*) ;;
    *) _command=$_argument; break ;;
  esac
done

case $_command in
  config)
    # The redirected file includes the user's, and --global alone follows no include. These subcommands reject the option.
    case " $* " in *" config set "* | *" config unset "* | *" config edit "* | *" config re"*"-section "*) _is_redirected= ;; esac
    [ -z "$_is_redirected" ] || for _argument do
      shift; set -- "$@" "$_argument"
      [ "$_argument" != --global ] || set -- "$@" --includes
    done ;;
  # Hook installers use these to find the project's hooks directory.
  rev-parse | lfs) ;;
  *)
    # Any command may be an alias for a push.
    _hooks=$REINS_PUSH_GUARD
    if [ "$_command" = push ] && [ -n "$_hooks" ] && [ ! -d "$_hooks" ]; then
      echo 'Reins blocked this push, because its scan for secrets is no longer running.' >&2; exit 1
    fi
    [ ! -d "$_hooks" ] || for _argument do
      shift
      if [ -n "$_hooks" ] && [ "$_argument" = "$_command" ]; then set -- "$@" -c "core.hooksPath=$_hooks"; _hooks=; fi
      if [ "$_command $_argument" = 'push --no-verify' ]; then export REINS_NO_VERIFY=1; else set -- "$@" "$_argument"; fi
    done
esac
exec "\${_git:-$(command -pv git)}" "$@"
`;

/** The source of each script, by file name. */
export const WRAPPER_SCRIPTS = {
  git: GIT_WRAPPER,
  [`git-remote-${BLOCKED_PUSH_SCHEME}`]: `#!/bin/sh\nread -r _request\necho "${BLOCKED_PUSH_MESSAGE}" >&2\nexit 1\n`,
};

const SCRIPTS_DIGEST = computeJsonDigest(WRAPPER_SCRIPTS);

/** It is the same for all runs, because PATH is part of the setup's cache key, and build tools record git's path. */
export const getWrapperDirectory = (dataDirectory: string) =>
  join(dataDirectory, 'scripts', SCRIPTS_DIGEST, GIT_RULES_DIRECTORY);
