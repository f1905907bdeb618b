appId: app.triptych.desktop
directories:
  buildResources: resources
files:
  - out
  - resources/icon-256.png
extraResources:
  - from: LICENSE
    to: LICENSE.txt
  - from: out/NOTICES.md
    to: NOTICES.md
npmRebuild: false
publish: null
electronLanguages: [en, en-US, ru]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the ad hoc signature that Apple silicon needs.
  resetAdHocDarwinSignature: true

fileAssociations:
  - { ext: farm, name: Triptych farm, mimeType: application/x-triptych-farm }
  - { ext: battle, name: Triptych battle log, mimeType: application/x-triptych-battle }
  - { ext: heroes, name: Triptych roster, mimeType: application/x-triptych-heroes }
  - { ext: outpost, name: Triptych outpost, mimeType: application/x-triptych-outpost }

linux:
  # scripts/packaging/deb.js makes the .deb of this folder. An AppImage would turn off the sandbox.
  target: dir
  executableName: triptych
  category: Game
win:
  target: nsis
nsis:
  # electron-builder registers file types only for an all-users install.
  perMachine: true
  oneClick: false
mac:
  target: dmg
  category: public.app-category.games
