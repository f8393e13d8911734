name: pager
kind: platform
version: 1.0.0
description: A messenger for tests, which reads and writes files in the agent's home
