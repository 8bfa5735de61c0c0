benchmark('document', executable('bench-document', 'bench-document.c', dependencies: formats_dep))
benchmark('trace', executable('bench-trace', 'bench-trace.c', dependencies: [output_dep, trace_models_dep]),
  args: files('../../data/examples/teapot.batten', '../../data/examples/still-life.batten'), timeout: 300)
benchmark('mesh', executable('bench-mesh', 'bench-mesh.c', dependencies: formats_dep), args: files('../../data/examples/vase.batten'))
benchmark('iges', find_program('python3'), timeout: 600,
  args: [files('bench-iges.py'), executable('bench-read', 'bench-read.c', dependencies: formats_dep)])
