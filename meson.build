project('ttt3d', version: '0.1.0', license: 'MIT', meson_version: '>= 1.0.0', default_options: ['buildtype=release'])

i18n = import('i18n')
app_id = 'org.ttt3d.TicTacToe3D'
datadir = get_option('datadir')
pkgdatadir = datadir / meson.project_name()

dependency('gtk4', version: '>= 4.8')
cargo = find_program('cargo')

cargo_target_dir = get_option('cargo_target_dir')
if cargo_target_dir == ''
  cargo_target_dir = meson.project_build_root() / 'cargo-target'
endif
cargo_manifest = meson.project_source_root() / 'Cargo.toml'

programs = custom_target(
  'programs',
  output: ['ttt3d', 'ttt3d-engine'],
  command: [
    find_program('build-aux/cargo-build'),
    cargo,
    cargo_manifest,
    get_option('buildtype') == 'debug' ? 'dev' : 'release',
    '@OUTPUT@',
  ],
  env: {
    'CARGO_TARGET_DIR': cargo_target_dir,
    'TTT3D_LOCALEDIR': get_option('prefix') / get_option('localedir'),
    'TTT3D_PKGDATADIR': get_option('prefix') / pkgdatadir,
  },
  # Cargo knows best what is out of date.
  build_always_stale: true,
  console: true,
  install: true,
  install_dir: get_option('bindir'),
)

custom_target(
  'manual',
  output: 'help',
  command: [find_program('env'), programs[0].full_path(), 'manual', '@OUTPUT@'],
  depends: programs,
  install: true,
  install_dir: pkgdatadir,
)

install_subdir('skins', install_dir: pkgdatadir)
subdir('data')
subdir('po')

# The window tests need an X server and more; build-aux/test runs those.
test(
  'units',
  cargo,
  args: ['test', '--locked', '--lib', '--no-default-features', '--manifest-path', cargo_manifest],
  env: {'CARGO_TARGET_DIR': cargo_target_dir},
  timeout: 1200,
)
