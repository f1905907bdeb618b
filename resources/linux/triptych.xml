<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-triptych-farm">
    <comment>Triptych farm</comment>
    <comment xml:lang="ru">Ферма «Триптиха»</comment>
    <sub-class-of type="application/json"/>
    <icon name="triptych"/>
    <glob pattern="*.farm"/>
  </mime-type>
  <mime-type type="application/x-triptych-battle">
    <comment>Triptych battle log</comment>
    <comment xml:lang="ru">Лог битвы «Триптиха»</comment>
    <sub-class-of type="application/json"/>
    <icon name="triptych"/>
    <glob pattern="*.battle"/>
  </mime-type>
  <mime-type type="application/x-triptych-heroes">
    <comment>Triptych roster</comment>
    <comment xml:lang="ru">Список героев «Триптиха»</comment>
    <sub-class-of type="application/json"/>
    <icon name="triptych"/>
    <glob pattern="*.heroes"/>
  </mime-type>
  <mime-type type="application/x-triptych-outpost">
    <comment>Triptych outpost</comment>
    <comment xml:lang="ru">Застава «Триптиха»</comment>
    <sub-class-of type="application/json"/>
    <icon name="triptych"/>
    <glob pattern="*.outpost"/>
  </mime-type>
</mime-info>
