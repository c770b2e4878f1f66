# Run as a script: writes OUTPUT, a source file that holds the nodes and shaders under ROOT.
file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/nodes/* ${ROOT}/shaders/*)
set(entries "")
foreach(name ${files})
    file(READ ${ROOT}/${name} text)
    string(APPEND entries "        {\"${name}\", R\"inkfrost(${text})inkfrost\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"renderer/support/Resources.h\"

const inkfrost::ResourceTable& inkfrost::resources() {
    static const ResourceTable table{
${entries}    };
    return table;
}
")
