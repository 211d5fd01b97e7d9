packages:
  - packages/*
  - apps/*
  - tools/*

# Lets scripts set environment variables on Windows too.
shellEmulator: true
updateNotifier: false
# An install from git starts from a node_modules that npm made.
confirmModulesPurge: false
