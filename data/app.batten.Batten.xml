<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-batten+json">
    <comment>Batten model</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.batten"/>
  </mime-type>
</mime-info>
