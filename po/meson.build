meson.add_install_script(find_program('../build-aux/install-catalogues'), get_option('localedir'))
