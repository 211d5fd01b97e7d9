#!/usr/bin/env node
// From Node 22.8 on, compiled code is kept between runs.
require('node:module').enableCompileCache?.();
require('../dist/command/main.js');
