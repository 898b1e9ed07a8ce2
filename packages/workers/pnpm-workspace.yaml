# This file makes the package a workspace of its own, with its own lockfile.
allowBuilds:
  "@swc/core": false
  protobufjs: false

updateNotifier: false
