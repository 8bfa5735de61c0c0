benchmark('document', executable('bench-document', 'bench-document.c', dependencies: formats_dep))
