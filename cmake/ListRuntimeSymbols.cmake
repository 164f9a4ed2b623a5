# A script that writes lines such as "core/error.c defines abies_fail" and "... uses exit", from
# which bundles choose their runtime files. Takes NM, OBJECTS and OUTPUT.
set(table "")
foreach(object IN LISTS OBJECTS)
  string(REGEX REPLACE "^.*/([^/]+/[^/]+\\.c)\\.[a-z]+$" "\\1" source "${object}")
  execute_process(COMMAND ${NM} -P -g ${object} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE "([^ \n]+) [Uvw][^\n]*" "${source}:uses:\\1" symbols "${symbols}")
  string(REGEX REPLACE "([^ \n]+) [A-Z][^\n]*" "${source}:defines:\\1" symbols "${symbols}")
  string(APPEND table "${symbols}")
endforeach()
string(REPLACE ":" " " table "${table}")
file(WRITE ${OUTPUT} "${table}")
