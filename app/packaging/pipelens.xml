<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pipelens">
    <comment>Pipelens scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="pipelens"/>
    <glob pattern="*.pipelens"/>
  </mime-type>
</mime-info>
