# Every flag can be a key here. Paths start from this file's folder.
apk: app/build/outputs/apk/debug/app-debug.apk
minutes: 10
baseline: fumble/findings
ignore: fumble/ignore.yaml
must-reach: [MainActivity]
min-coverage: 20
