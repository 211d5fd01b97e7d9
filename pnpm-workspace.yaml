packages:
  - packages/*
  - apps/*
  - tools/*

# Lets scripts set environment variables on Windows too.
shellEmulator: true
updateNotifier: false
