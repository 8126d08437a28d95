po_dir = meson.project_source_root() / 'po'

desktop_entry = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)
metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)
i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_subdir('icons', install_dir: datadir / 'icons' / 'hicolor', strip_directory: true)
install_man('man/ttt3d-engine.6')

import('gnome').post_install(gtk_update_icon_cache: true, update_desktop_database: true, update_mime_database: true)

test('desktop entry', find_program('desktop-file-validate'), args: desktop_entry)
appstreamcli = find_program('appstreamcli', required: false)
if appstreamcli.found()
  # The project has no homepage, which AppStream 1.0 takes for a fault.
  overrides = appstreamcli.version().version_compare('>=1.0') ? ['--override=url-homepage-missing=pedantic'] : []
  test('metainfo', appstreamcli, args: ['validate', '--no-net', overrides, metainfo])
endif
