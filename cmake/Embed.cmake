# Run as a script: writes OUTPUT, a source file that holds the nodes and shaders under ROOT, and the presets,
# which a variant may name as its base.
file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/nodes/* ${ROOT}/shaders/*)
set(entries "")
file(GLOB_RECURSE presets RELATIVE ${ROOT} ${ROOT}/../materials/*.json)
foreach(name ${files} ${presets})
    file(READ ${ROOT}/${name} text)
    string(REPLACE "../materials/" "presets/" name ${name})
    string(APPEND entries "        {\"${name}\", R\"inkfrost(${text})inkfrost\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"renderer/support/Resources.h\"

const inkfrost::ResourceTable& inkfrost::resources() {
    static const ResourceTable table{
${entries}    };
    return table;
}
")
