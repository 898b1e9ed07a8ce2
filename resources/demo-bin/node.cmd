@echo off
rem The demo's `node` is whatever runs Reins, because someone with only the app may have no Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%REINS_NODE%" %*
