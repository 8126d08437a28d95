project('ttt3d', version: '1.1.0', license: 'MIT', meson_version: '>= 1.0.0', default_options: ['buildtype=release'])

i18n = import('i18n')
app_id = 'org.ttt3d.TicTacToe3D'
datadir = get_option('datadir')
pkgdatadir = datadir / meson.project_name()

dependency('gtk4', version: '>= 4.8')
cargo = find_program('cargo')

cargo_target_dir = get_option('cargo_target_dir')
cargo_target_dir = meson.project_build_root() / (cargo_target_dir == '' ? 'cargo-target' : cargo_target_dir)

buildtype = get_option('buildtype')
cargo_env = {'CARGO': cargo.full_path(), 'CARGO_TARGET_DIR': cargo_target_dir}
cargo_wrapper = find_program('build-aux/cargo')
# A distribution builds `plain`, sets its own RUSTFLAGS, and strips the programs itself.
profile_env = {
  'CARGO_PROFILE_RELEASE_STRIP': (get_option('strip') or buildtype in ['release', 'minsize']).to_string(),
  'CARGO_PROFILE_RELEASE_DEBUG': (buildtype == 'debugoptimized' or (buildtype == 'custom' and get_option('debug'))).to_string(),
}
if buildtype == 'minsize'
  profile_env += {'CARGO_PROFILE_RELEASE_OPT_LEVEL': 's'}
endif

programs = custom_target(
  'programs',
  output: ['ttt3d', 'ttt3d-engine'],
  command: [find_program('build-aux/cargo-build'), buildtype == 'debug' ? 'dev' : 'release', '@OUTPUT@'],
  env: cargo_env + profile_env + {
    'TTT3D_LOCALEDIR': get_option('prefix') / get_option('localedir'),
    'TTT3D_PKGDATADIR': get_option('prefix') / pkgdatadir,
  },
  # Cargo knows best what is out of date.
  build_always_stale: true,
  console: true,
  install: true,
  install_dir: get_option('bindir'),
)

# The game words both from its own catalogues.
if meson.can_run_host_binaries()
  folders = [datadir / 'doc' / meson.project_name(), get_option('mandir')]
  meson.add_install_script(find_program('build-aux/install-pages'), programs[0].full_path(), folders)
else
  warning('The manual and the game\'s man page are not installed: writing them needs an exe_wrapper.')
endif

install_subdir('skins', install_dir: pkgdatadir)
subdir('data')
subdir('po')

# The window tests need an X server and more; build-aux/test runs those.
test(
  'units',
  cargo_wrapper,
  args: ['test', '--lib', '--workspace'],
  env: cargo_env,
  timeout: 1200,
)
