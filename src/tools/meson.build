tools_sources = files(
  'aids.c',
  'call.c',
  'commands.c',
  'curve-tool.c',
  'depict.c',
  'describe.c',
  'editor.c',
  'handles.c',
  'hit.c',
  'operation-tool.c',
  'pointer.c',
  'quantity.c',
  'select-tool.c',
  'selection.c',
  'snapping.c',
  'tool-list.c',
  'tool.c',
)
tools_needs = [ops_dep, view_dep]
tools_dep = declare_dependency(
  link_with: static_library('tools', tools_sources, dependencies: tools_needs, include_directories: src_include),
  dependencies: tools_needs,
  include_directories: src_include,
)
