module attributes {emitc.c11} {
  emitc.struct "m_MOD_t" [#emitc.member<"a", !emitc.opaque<"abies_array1">, 0, 8>] {size = 48 : i64}
  emitc.struct "FLANG__fortran_type_info_MOD_derivedtype" [#emitc.member<"binding", !emitc.opaque<"abies_object1">, 0, 8>, #emitc.member<"name", !emitc.opaque<"abies_array0">, 0, 0>, #emitc.member<"sizeinbytes", i64, 0, 0>, #emitc.member<"uninstantiated", !emitc.opaque<"abies_object0">, 0, 0>, #emitc.member<"kindparameter", !emitc.opaque<"abies_array1">, 0, 0>, #emitc.member<"lenparameterkind", !emitc.opaque<"abies_array1">, 0, 0>, #emitc.member<"component", !emitc.opaque<"abies_object1">, 0, 0>, #emitc.member<"procptr", !emitc.opaque<"abies_object1">, 0, 0>, #emitc.member<"special", !emitc.opaque<"abies_object1">, 0, 0>, #emitc.member<"specialbitset", i32, 0, 0>, #emitc.member<"hasparent", i8, 0, 0>, #emitc.member<"noinitializationneeded", i8, 0, 0>, #emitc.member<"nodestructionneeded", i8, 0, 0>, #emitc.member<"nofinalizationneeded", i8, 0, 0>, #emitc.member<"nodefinedassignment", i8, 0, 0>, #emitc.member<"padding0", i8, 3, 0>] {size = 440 : i64}
  emitc.struct "FLANG__fortran_type_info_MOD_binding" [#emitc.member<"proc", !emitc.opaque<"abies_c_ptr">, 0, 8>, #emitc.member<"name", !emitc.opaque<"abies_array0">, 0, 0>] {size = 32 : i64}
  emitc.struct "FLANG__fortran_type_info_MOD_value" [#emitc.member<"genre", i8, 0, 8>, #emitc.member<"padding0", i8, 7, 0>, #emitc.member<"value", i64, 0, 0>] {size = 16 : i64}
  emitc.struct "FLANG__fortran_type_info_MOD_component" [#emitc.member<"name", !emitc.opaque<"abies_array0">, 0, 8>, #emitc.member<"genre", i8, 0, 0>, #emitc.member<"category", i8, 0, 0>, #emitc.member<"kind", i8, 0, 0>, #emitc.member<"rank", i8, 0, 0>, #emitc.member<"padding0", i8, 4, 0>, #emitc.member<"offset", i64, 0, 0>, #emitc.member<"characterlen", !emitc.opaque<"struct FLANG__fortran_type_info_MOD_value">, 0, 0>, #emitc.member<"derived", !emitc.opaque<"abies_object0">, 0, 0>, #emitc.member<"lenvalue", !emitc.opaque<"abies_object1">, 0, 0>, #emitc.member<"bounds", !emitc.opaque<"abies_object2">, 0, 0>, #emitc.member<"initialization", !emitc.opaque<"abies_c_ptr">, 0, 0>] {size = 256 : i64}
  emitc.func @roundf(f32) -> f32
  emitc.data static @a_name : !emitc.opaque<"char"> attributes {constant, emitc.hidden} {
    %0 = "emitc.constant"() <{value = 97 : i32}> : () -> i32
    %1 = cast %0 : i32 to !emitc.opaque<"char">
    initializer %1 : !emitc.opaque<"char">
  }
  emitc.data static @t_name : !emitc.opaque<"char"> attributes {constant, emitc.hidden} {
    %0 = "emitc.constant"() <{value = 116 : i32}> : () -> i32
    %1 = cast %0 : i32 to !emitc.opaque<"char">
    initializer %1 : !emitc.opaque<"char">
  }
  emitc.data static @total_name : !emitc.opaque<"char">[5] attributes {constant, emitc.hidden} {
    %0 = string "total" : !emitc.array<5x!emitc.opaque<"char">>
    initializer %0 : !emitc.array<5x!emitc.opaque<"char">>
  }
  emitc.data static @t_components : !emitc.opaque<"struct FLANG__fortran_type_info_MOD_component">[1] attributes {constant, emitc.hidden} {
    %0 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %1 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %2 = "emitc.constant"() <{value = 1 : i8}> : () -> i8
    %3 = "emitc.constant"() <{value = 4 : i8}> : () -> i8
    %4 = "emitc.constant"() <{value = 2 : i8}> : () -> i8
    %5 = "emitc.constant"() <{value = 3 : i8}> : () -> i8
    %6 = data_address @a_name : !emitc.ptr<!emitc.opaque<"char">, const>
    %7 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %8 = literal "ABIES_CHARACTER1" : i8
    %9 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %10 = "emitc.constant"() <{value = 440 : i64}> : () -> i64
    %11 = literal "ABIES_DERIVED" : i8
    %12 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %13 = cast %12 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"abies_type_info">, const>
    %14 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %15 = "emitc.constant"() <{value = 16 : i64}> : () -> i64
    %16 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %17 = "emitc.constant"() <{value = 16 : i64}> : () -> i64
    %18 = literal "ABIES_DERIVED" : i8
    %19 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %20 = cast %19 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"abies_type_info">, const>
    %21 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %22 = "emitc.constant"() <{value = 16 : i64}> : () -> i64
    %23 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %24 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %25 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %26 = "emitc.constant"() <{value = 16 : i64}> : () -> i64
    %27 = literal "ABIES_DERIVED" : i8
    %28 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %29 = cast %28 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"abies_type_info">, const>
    %30 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %31 = cast %6 : !emitc.ptr<!emitc.opaque<"char">, const> to !emitc.ptr<!emitc.opaque<"void">>
    %32 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %33 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %34 = literal "ABIES_POINTER" : ui8
    %35 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %36 = aggregate(%31, %7, %32, %33, %8, %34, %35) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8) -> !emitc.opaque<"abies_array0">
    %37 = aggregate() : () -> !emitc.array<4xi8>
    %38 = aggregate() : () -> !emitc.array<7xi8>
    %39 = aggregate(%2, %38, %1) : (i8, !emitc.array<7xi8>, i64) -> !emitc.opaque<"struct FLANG__fortran_type_info_MOD_value">
    %40 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %41 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %42 = literal "ABIES_POINTER" : ui8
    %43 = literal "ABIES_HAS_ADDENDUM" : ui8
    %44 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %45 = aggregate(%13, %44) : (!emitc.ptr<!emitc.opaque<"abies_type_info">, const>, i64) -> !emitc.opaque<"abies_addendum">
    %46 = aggregate(%9, %10, %40, %41, %11, %42, %43, %45) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.opaque<"abies_addendum">) -> !emitc.opaque<"abies_object0">
    %47 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %48 = "emitc.constant"() <{value = 1 : ui8}> : () -> ui8
    %49 = literal "ABIES_POINTER" : ui8
    %50 = literal "ABIES_HAS_ADDENDUM" : ui8
    %51 = aggregate(%16, %0, %15) : (i64, i64, i64) -> !emitc.opaque<"abies_dim">
    %52 = aggregate(%51) : (!emitc.opaque<"abies_dim">) -> !emitc.array<1x!emitc.opaque<"abies_dim">>
    %53 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %54 = aggregate(%20, %53) : (!emitc.ptr<!emitc.opaque<"abies_type_info">, const>, i64) -> !emitc.opaque<"abies_addendum">
    %55 = aggregate(%14, %17, %47, %48, %18, %49, %50, %52, %54) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.array<1x!emitc.opaque<"abies_dim">>, !emitc.opaque<"abies_addendum">) -> !emitc.opaque<"abies_object1">
    %56 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %57 = "emitc.constant"() <{value = 2 : ui8}> : () -> ui8
    %58 = literal "ABIES_POINTER" : ui8
    %59 = literal "ABIES_HAS_ADDENDUM" : ui8
    %60 = aggregate(%23, %0, %22) : (i64, i64, i64) -> !emitc.opaque<"abies_dim">
    %61 = aggregate(%25, %0, %24) : (i64, i64, i64) -> !emitc.opaque<"abies_dim">
    %62 = aggregate(%60, %61) : (!emitc.opaque<"abies_dim">, !emitc.opaque<"abies_dim">) -> !emitc.array<2x!emitc.opaque<"abies_dim">>
    %63 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %64 = aggregate(%29, %63) : (!emitc.ptr<!emitc.opaque<"abies_type_info">, const>, i64) -> !emitc.opaque<"abies_addendum">
    %65 = aggregate(%21, %26, %56, %57, %27, %58, %59, %62, %64) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.array<2x!emitc.opaque<"abies_dim">>, !emitc.opaque<"abies_addendum">) -> !emitc.opaque<"abies_object2">
    %66 = aggregate(%30) {member = "data"} : (!emitc.ptr<!emitc.opaque<"void">>) -> !emitc.opaque<"abies_c_ptr">
    %67 = aggregate(%36, %5, %4, %3, %2, %37, %1, %39, %46, %55, %65, %66) : (!emitc.opaque<"abies_array0">, i8, i8, i8, i8, !emitc.array<4xi8>, i64, !emitc.opaque<"struct FLANG__fortran_type_info_MOD_value">, !emitc.opaque<"abies_object0">, !emitc.opaque<"abies_object1">, !emitc.opaque<"abies_object2">, !emitc.opaque<"abies_c_ptr">) -> !emitc.opaque<"struct FLANG__fortran_type_info_MOD_component">
    %68 = aggregate(%67) {runs = array<i64: 0, 1>} : (!emitc.opaque<"struct FLANG__fortran_type_info_MOD_component">) -> !emitc.array<1x!emitc.opaque<"struct FLANG__fortran_type_info_MOD_component">>
    initializer %68 : !emitc.array<1x!emitc.opaque<"struct FLANG__fortran_type_info_MOD_component">>
  }
  emitc.data static @t_bindings : !emitc.opaque<"struct FLANG__fortran_type_info_MOD_binding">[1] attributes {constant, emitc.hidden} {
    %0 = function_address @m_MOD_total : !emitc.opaque<"abies_procedure">
    %1 = data_address @total_name {array} : !emitc.ptr<!emitc.opaque<"char">, const>
    %2 = "emitc.constant"() <{value = 5 : i64}> : () -> i64
    %3 = literal "ABIES_CHARACTER1" : i8
    %4 = aggregate(%0) {member = "code"} : (!emitc.opaque<"abies_procedure">) -> !emitc.opaque<"abies_c_ptr">
    %5 = cast %1 : !emitc.ptr<!emitc.opaque<"char">, const> to !emitc.ptr<!emitc.opaque<"void">>
    %6 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %7 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %8 = literal "ABIES_POINTER" : ui8
    %9 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %10 = aggregate(%5, %2, %6, %7, %3, %8, %9) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8) -> !emitc.opaque<"abies_array0">
    %11 = aggregate(%4, %10) : (!emitc.opaque<"abies_c_ptr">, !emitc.opaque<"abies_array0">) -> !emitc.opaque<"struct FLANG__fortran_type_info_MOD_binding">
    %12 = aggregate(%11) {runs = array<i64: 0, 1>} : (!emitc.opaque<"struct FLANG__fortran_type_info_MOD_binding">) -> !emitc.array<1x!emitc.opaque<"struct FLANG__fortran_type_info_MOD_binding">>
    initializer %12 : !emitc.array<1x!emitc.opaque<"struct FLANG__fortran_type_info_MOD_binding">>
  }
  emitc.data shared @m_TYPE_t : !emitc.opaque<"struct FLANG__fortran_type_info_MOD_derivedtype"> attributes {constant, emitc.hidden} {
    %0 = "emitc.constant"() <{value = 1 : i8}> : () -> i8
    %1 = "emitc.constant"() <{value = 0 : i8}> : () -> i8
    %2 = "emitc.constant"() <{value = 0 : i32}> : () -> i32
    %3 = "emitc.constant"() <{value = 48 : i64}> : () -> i64
    %4 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %5 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %6 = data_address @t_bindings {array} : !emitc.ptr<!emitc.opaque<"struct FLANG__fortran_type_info_MOD_binding">, const>
    %7 = "emitc.constant"() <{value = 32 : i64}> : () -> i64
    %8 = "emitc.constant"() <{value = 32 : i64}> : () -> i64
    %9 = literal "ABIES_DERIVED" : i8
    %10 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %11 = cast %10 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"abies_type_info">, const>
    %12 = data_address @t_name : !emitc.ptr<!emitc.opaque<"char">, const>
    %13 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %14 = literal "ABIES_CHARACTER1" : i8
    %15 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %16 = "emitc.constant"() <{value = 440 : i64}> : () -> i64
    %17 = literal "ABIES_DERIVED" : i8
    %18 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %19 = cast %18 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"abies_type_info">, const>
    %20 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %21 = "emitc.constant"() <{value = 8 : i64}> : () -> i64
    %22 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %23 = "emitc.constant"() <{value = 8 : i64}> : () -> i64
    %24 = literal "ABIES_INTEGER8" : i8
    %25 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %26 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %27 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %28 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %29 = literal "ABIES_INTEGER1" : i8
    %30 = data_address @t_components {array} : !emitc.ptr<!emitc.opaque<"struct FLANG__fortran_type_info_MOD_component">, const>
    %31 = "emitc.constant"() <{value = 256 : i64}> : () -> i64
    %32 = "emitc.constant"() <{value = 256 : i64}> : () -> i64
    %33 = literal "ABIES_DERIVED" : i8
    %34 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %35 = cast %34 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"abies_type_info">, const>
    %36 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %37 = "emitc.constant"() <{value = 40 : i64}> : () -> i64
    %38 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %39 = "emitc.constant"() <{value = 40 : i64}> : () -> i64
    %40 = literal "ABIES_DERIVED" : i8
    %41 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %42 = cast %41 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"abies_type_info">, const>
    %43 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %44 = "emitc.constant"() <{value = 16 : i64}> : () -> i64
    %45 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %46 = "emitc.constant"() <{value = 16 : i64}> : () -> i64
    %47 = literal "ABIES_DERIVED" : i8
    %48 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %49 = cast %48 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"abies_type_info">, const>
    %50 = cast %6 : !emitc.ptr<!emitc.opaque<"struct FLANG__fortran_type_info_MOD_binding">, const> to !emitc.ptr<!emitc.opaque<"void">>
    %51 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %52 = "emitc.constant"() <{value = 1 : ui8}> : () -> ui8
    %53 = literal "ABIES_POINTER" : ui8
    %54 = literal "ABIES_HAS_ADDENDUM" : ui8
    %55 = aggregate(%5, %4, %7) : (i64, i64, i64) -> !emitc.opaque<"abies_dim">
    %56 = aggregate(%55) : (!emitc.opaque<"abies_dim">) -> !emitc.array<1x!emitc.opaque<"abies_dim">>
    %57 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %58 = aggregate(%11, %57) : (!emitc.ptr<!emitc.opaque<"abies_type_info">, const>, i64) -> !emitc.opaque<"abies_addendum">
    %59 = aggregate(%50, %8, %51, %52, %9, %53, %54, %56, %58) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.array<1x!emitc.opaque<"abies_dim">>, !emitc.opaque<"abies_addendum">) -> !emitc.opaque<"abies_object1">
    %60 = cast %12 : !emitc.ptr<!emitc.opaque<"char">, const> to !emitc.ptr<!emitc.opaque<"void">>
    %61 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %62 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %63 = literal "ABIES_POINTER" : ui8
    %64 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %65 = aggregate(%60, %13, %61, %62, %14, %63, %64) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8) -> !emitc.opaque<"abies_array0">
    %66 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %67 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %68 = literal "ABIES_POINTER" : ui8
    %69 = literal "ABIES_HAS_ADDENDUM" : ui8
    %70 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %71 = aggregate(%19, %70) : (!emitc.ptr<!emitc.opaque<"abies_type_info">, const>, i64) -> !emitc.opaque<"abies_addendum">
    %72 = aggregate(%15, %16, %66, %67, %17, %68, %69, %71) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.opaque<"abies_addendum">) -> !emitc.opaque<"abies_object0">
    %73 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %74 = "emitc.constant"() <{value = 1 : ui8}> : () -> ui8
    %75 = literal "ABIES_POINTER" : ui8
    %76 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %77 = aggregate(%22, %5, %21) : (i64, i64, i64) -> !emitc.opaque<"abies_dim">
    %78 = aggregate(%77) : (!emitc.opaque<"abies_dim">) -> !emitc.array<1x!emitc.opaque<"abies_dim">>
    %79 = aggregate(%20, %23, %73, %74, %24, %75, %76, %78) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.array<1x!emitc.opaque<"abies_dim">>) -> !emitc.opaque<"abies_array1">
    %80 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %81 = "emitc.constant"() <{value = 1 : ui8}> : () -> ui8
    %82 = literal "ABIES_POINTER" : ui8
    %83 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %84 = aggregate(%27, %5, %26) : (i64, i64, i64) -> !emitc.opaque<"abies_dim">
    %85 = aggregate(%84) : (!emitc.opaque<"abies_dim">) -> !emitc.array<1x!emitc.opaque<"abies_dim">>
    %86 = aggregate(%25, %28, %80, %81, %29, %82, %83, %85) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.array<1x!emitc.opaque<"abies_dim">>) -> !emitc.opaque<"abies_array1">
    %87 = cast %30 : !emitc.ptr<!emitc.opaque<"struct FLANG__fortran_type_info_MOD_component">, const> to !emitc.ptr<!emitc.opaque<"void">>
    %88 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %89 = "emitc.constant"() <{value = 1 : ui8}> : () -> ui8
    %90 = literal "ABIES_POINTER" : ui8
    %91 = literal "ABIES_HAS_ADDENDUM" : ui8
    %92 = aggregate(%5, %4, %31) : (i64, i64, i64) -> !emitc.opaque<"abies_dim">
    %93 = aggregate(%92) : (!emitc.opaque<"abies_dim">) -> !emitc.array<1x!emitc.opaque<"abies_dim">>
    %94 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %95 = aggregate(%35, %94) : (!emitc.ptr<!emitc.opaque<"abies_type_info">, const>, i64) -> !emitc.opaque<"abies_addendum">
    %96 = aggregate(%87, %32, %88, %89, %33, %90, %91, %93, %95) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.array<1x!emitc.opaque<"abies_dim">>, !emitc.opaque<"abies_addendum">) -> !emitc.opaque<"abies_object1">
    %97 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %98 = "emitc.constant"() <{value = 1 : ui8}> : () -> ui8
    %99 = literal "ABIES_POINTER" : ui8
    %100 = literal "ABIES_HAS_ADDENDUM" : ui8
    %101 = aggregate(%38, %5, %37) : (i64, i64, i64) -> !emitc.opaque<"abies_dim">
    %102 = aggregate(%101) : (!emitc.opaque<"abies_dim">) -> !emitc.array<1x!emitc.opaque<"abies_dim">>
    %103 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %104 = aggregate(%42, %103) : (!emitc.ptr<!emitc.opaque<"abies_type_info">, const>, i64) -> !emitc.opaque<"abies_addendum">
    %105 = aggregate(%36, %39, %97, %98, %40, %99, %100, %102, %104) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.array<1x!emitc.opaque<"abies_dim">>, !emitc.opaque<"abies_addendum">) -> !emitc.opaque<"abies_object1">
    %106 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %107 = "emitc.constant"() <{value = 1 : ui8}> : () -> ui8
    %108 = literal "ABIES_POINTER" : ui8
    %109 = literal "ABIES_HAS_ADDENDUM" : ui8
    %110 = aggregate(%45, %5, %44) : (i64, i64, i64) -> !emitc.opaque<"abies_dim">
    %111 = aggregate(%110) : (!emitc.opaque<"abies_dim">) -> !emitc.array<1x!emitc.opaque<"abies_dim">>
    %112 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %113 = aggregate(%49, %112) : (!emitc.ptr<!emitc.opaque<"abies_type_info">, const>, i64) -> !emitc.opaque<"abies_addendum">
    %114 = aggregate(%43, %46, %106, %107, %47, %108, %109, %111, %113) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.array<1x!emitc.opaque<"abies_dim">>, !emitc.opaque<"abies_addendum">) -> !emitc.opaque<"abies_object1">
    %115 = aggregate() : () -> !emitc.array<3xi8>
    %116 = aggregate(%59, %65, %3, %72, %79, %86, %96, %105, %114, %2, %1, %1, %1, %0, %0, %115) : (!emitc.opaque<"abies_object1">, !emitc.opaque<"abies_array0">, i64, !emitc.opaque<"abies_object0">, !emitc.opaque<"abies_array1">, !emitc.opaque<"abies_array1">, !emitc.opaque<"abies_object1">, !emitc.opaque<"abies_object1">, !emitc.opaque<"abies_object1">, i32, i8, i8, i8, i8, i8, !emitc.array<3xi8>) -> !emitc.opaque<"struct FLANG__fortran_type_info_MOD_derivedtype">
    initializer %116 : !emitc.opaque<"struct FLANG__fortran_type_info_MOD_derivedtype">
  }
  emitc.data static @b : !emitc.opaque<"abies_array1"> {
    %0 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %1 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %2 = "emitc.constant"() <{value = 4 : i64}> : () -> i64
    %3 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %4 = "emitc.constant"() <{value = 4 : i64}> : () -> i64
    %5 = literal "ABIES_REAL4" : i8
    %6 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %7 = "emitc.constant"() <{value = 1 : ui8}> : () -> ui8
    %8 = literal "ABIES_ALLOCATABLE" : ui8
    %9 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %10 = aggregate(%3, %0, %2) : (i64, i64, i64) -> !emitc.opaque<"abies_dim">
    %11 = aggregate(%10) : (!emitc.opaque<"abies_dim">) -> !emitc.array<1x!emitc.opaque<"abies_dim">>
    %12 = aggregate(%1, %4, %6, %7, %5, %8, %9, %11) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.array<1x!emitc.opaque<"abies_dim">>) -> !emitc.opaque<"abies_array1">
    initializer %12 : !emitc.opaque<"abies_array1">
  }
  emitc.data static @x : !emitc.opaque<"abies_object0"> {
    %0 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %1 = "emitc.constant"() <{value = 48 : i64}> : () -> i64
    %2 = literal "ABIES_DERIVED" : i8
    %3 = data_address @m_TYPE_t : !emitc.ptr<!emitc.opaque<"struct FLANG__fortran_type_info_MOD_derivedtype">, const>
    %4 = cast %3 : !emitc.ptr<!emitc.opaque<"struct FLANG__fortran_type_info_MOD_derivedtype">, const> to !emitc.ptr<!emitc.opaque<"abies_type_info">, const>
    %5 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %6 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %7 = literal "ABIES_ALLOCATABLE" : ui8
    %8 = literal "ABIES_HAS_ADDENDUM" : ui8
    %9 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %10 = aggregate(%4, %9) : (!emitc.ptr<!emitc.opaque<"abies_type_info">, const>, i64) -> !emitc.opaque<"abies_addendum">
    %11 = aggregate(%0, %1, %5, %6, %2, %7, %8, %10) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.opaque<"abies_addendum">) -> !emitc.opaque<"abies_object0">
    initializer %11 : !emitc.opaque<"abies_object0">
  }
  emitc.data static @constant : f32[2] attributes {constant} {
    %0 = elements(dense<[1.500000e+00, 2.250000e+00]> : tensor<2xf32>) : !emitc.array<2xf32>
    initializer %0 : !emitc.array<2xf32>
  }
  emitc.func @m_MOD_total(%arg0: !emitc.ptr<!emitc.opaque<"abies_object0">, const> {emitc.constant, emitc.name = "self"}) -> i32 {
    %0 = local "total" {unaliased} : !emitc.ptr<i32>
    %1 = local ".partial" : !emitc.ptr<f32>
    %2 = local ".i" : !emitc.ptr<i64>
    %3 = member_address %arg0, "base" : (!emitc.ptr<!emitc.opaque<"abies_object0">, const>) -> !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>, const>
    %4 = dereference %3 : !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>, const>
    %5 = load %4 : <!emitc.ptr<!emitc.opaque<"void">>>
    %6 = let "self_data" = %5 : !emitc.ptr<!emitc.opaque<"void">>
    %7 = "emitc.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %8 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %9 = cast %6 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"struct m_MOD_t">>
    %10 = member_address %9, "a" : (!emitc.ptr<!emitc.opaque<"struct m_MOD_t">>) -> !emitc.ptr<!emitc.opaque<"abies_array1">>
    %11 = member_address %10, "dim" {array} : (!emitc.ptr<!emitc.opaque<"abies_array1">>) -> !emitc.ptr<!emitc.opaque<"abies_dim">>
    %12 = member_address %11, "extent" : (!emitc.ptr<!emitc.opaque<"abies_dim">>) -> !emitc.ptr<i64>
    %13 = dereference %12 : !emitc.ptr<i64>
    %14 = load %13 : <i64>
    %15 = member_address %10, "base" : (!emitc.ptr<!emitc.opaque<"abies_array1">>) -> !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %16 = dereference %15 : !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %17 = load %16 : <!emitc.ptr<!emitc.opaque<"void">>>
    %18 = cast %17 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<f32>
    %19 = dereference %1 : !emitc.ptr<f32>
    assign %7 : f32 to %19 : <f32>
    %20 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %21 = let "i_end" = %14 : i64
    %22 = dereference %2 : !emitc.ptr<i64>
    assign %20 : i64 to %22 : <i64>
    loop {
      %48 = dereference %2 : !emitc.ptr<i64>
      %49 = load %48 : <i64>
      %50 = cmp lt, %49, %21 : (i64, i64) -> i1
      condition %50
    } body {
      %48 = dereference %2 : !emitc.ptr<i64>
      %49 = load %48 : <i64>
      %50 = dereference %1 : !emitc.ptr<f32>
      %51 = load %50 : <f32>
      %52 = add %18, %49 : (!emitc.ptr<f32>, i64) -> !emitc.ptr<f32>
      %53 = dereference %52 : !emitc.ptr<f32>
      %54 = load %53 : <f32>
      %55 = add %51, %54 : (f32, f32) -> f32
      %56 = dereference %1 : !emitc.ptr<f32>
      assign %55 : f32 to %56 : <f32>
    } step {
      %48 = dereference %2 : !emitc.ptr<i64>
      %49 = load %48 : <i64>
      %50 = add %49, %8 : (i64, i64) -> i64
      %51 = dereference %2 : !emitc.ptr<i64>
      assign %50 : i64 to %51 : <i64>
    }
    %23 = dereference %1 : !emitc.ptr<f32>
    %24 = load %23 : <f32>
    %25 = compute "roundf"(%24) : (f32) -> f32
    %26 = cast %25 : f32 to i32
    %27 = member_address %10, "base" : (!emitc.ptr<!emitc.opaque<"abies_array1">>) -> !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %28 = dereference %27 : !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %29 = load %28 : <!emitc.ptr<!emitc.opaque<"void">>>
    %30 = cast %29 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<f32>
    %31 = member_address %10, "dim" {array} : (!emitc.ptr<!emitc.opaque<"abies_array1">>) -> !emitc.ptr<!emitc.opaque<"abies_dim">>
    %32 = member_address %31, "lower" : (!emitc.ptr<!emitc.opaque<"abies_dim">>) -> !emitc.ptr<i64>
    %33 = dereference %32 : !emitc.ptr<i64>
    %34 = load %33 : <i64>
    %35 = sub %8, %34 : (i64, i64) -> i64
    %36 = add %30, %35 : (!emitc.ptr<f32>, i64) -> !emitc.ptr<f32>
    %37 = dereference %36 : !emitc.ptr<f32>
    %38 = load %37 : <f32>
    %39 = compute "roundf"(%38) : (f32) -> f32
    %40 = cast %39 : f32 to i32
    %41 = cast %26 : i32 to ui32
    %42 = cast %40 : i32 to ui32
    %43 = add %41, %42 : (ui32, ui32) -> ui32
    %44 = cast %43 : ui32 to i32
    %45 = dereference %0 : !emitc.ptr<i32>
    assign %44 : i32 to %45 : <i32>
    %46 = dereference %0 : !emitc.ptr<i32>
    %47 = load %46 : <i32>
    return %47 : i32
  }
  emitc.func @main_program() attributes {specifiers = ["static"]} {
    %0 = local "s" : !emitc.ptr<!emitc.opaque<"abies_array0">>
    %1 = local ".i" : !emitc.ptr<i64>
    %2 = local ".i" : !emitc.ptr<i64>
    %3 = "emitc.constant"() <{value = 23 : i32}> : () -> i32
    %4 = "emitc.constant"() <{value = 6 : i32}> : () -> i32
    %5 = "emitc.constant"() <{value = 12 : i64}> : () -> i64
    %6 = "emitc.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %7 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %8 = "emitc.constant"() <{value = 2.000000e+00 : f32}> : () -> f32
    %9 = "emitc.constant"() <{value = 2 : i64}> : () -> i64
    %10 = "emitc.constant"() <{value = -1 : i64}> : () -> i64
    %11 = "emitc.constant"() <{value = 0 : i32}> : () -> i32
    %12 = "emitc.constant"() <{value = 18 : i32}> : () -> i32
    %13 = "emitc.constant"() <{value = false}> : () -> i1
    %14 = data_address @b : !emitc.ptr<!emitc.opaque<"abies_array1">>
    %15 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %16 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %17 = literal "ABIES_CHARACTER1" : i8
    %18 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %19 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %20 = literal "ABIES_ALLOCATABLE" : ui8
    %21 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %22 = aggregate(%15, %16, %18, %19, %17, %20, %21) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8) -> !emitc.opaque<"abies_array0">
    %23 = dereference %0 : !emitc.ptr<!emitc.opaque<"abies_array0">>
    assign %22 : !emitc.opaque<"abies_array0"> to %23 : <!emitc.opaque<"abies_array0">>
    %24 = data_address @x : !emitc.ptr<!emitc.opaque<"abies_object0">>
    %25 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %26 = string "objects.f90\00" : !emitc.ptr<!emitc.opaque<"char">>
    %27 = data_address @m_TYPE_t : !emitc.ptr<!emitc.opaque<"struct FLANG__fortran_type_info_MOD_derivedtype">, const>
    %28 = cast %24 : !emitc.ptr<!emitc.opaque<"abies_object0">> to !emitc.ptr<!emitc.opaque<"void">>
    %29 = cast %27 : !emitc.ptr<!emitc.opaque<"struct FLANG__fortran_type_info_MOD_derivedtype">, const> to !emitc.ptr<!emitc.opaque<"void">>
    call @_FortranAAllocatableInitDerivedForAllocate(%28, %29, %11, %11) : (!emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">>, i32, i32) -> ()
    %30 = cast %10 : i64 to !emitc.opaque<"uintptr_t">
    %31 = cast %30 : !emitc.opaque<"uintptr_t"> to !emitc.ptr<!emitc.opaque<"void">>
    %32 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %33 = cast %24 : !emitc.ptr<!emitc.opaque<"abies_object0">> to !emitc.ptr<!emitc.opaque<"void">>
    %34 = cast %25 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"void">, const>
    %35 = cast %26 : !emitc.ptr<!emitc.opaque<"char">> to !emitc.ptr<!emitc.opaque<"void">>
    %36 = call @_FortranAAllocatableAllocate(%33, %31, %13, %34, %35, %12, %32) : (!emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">>, i1, !emitc.ptr<!emitc.opaque<"void">, const>, !emitc.ptr<!emitc.opaque<"void">>, i32, !emitc.ptr<!emitc.opaque<"void">>) -> i32
    %37 = data_address @constant {array} : !emitc.ptr<f32, const>
    %38 = member_address %24, "base" : (!emitc.ptr<!emitc.opaque<"abies_object0">>) -> !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %39 = dereference %38 : !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %40 = load %39 : <!emitc.ptr<!emitc.opaque<"void">>>
    %41 = cast %40 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"struct m_MOD_t">>
    %42 = member_address %41, "a" : (!emitc.ptr<!emitc.opaque<"struct m_MOD_t">>) -> !emitc.ptr<!emitc.opaque<"abies_array1">>
    %43 = "emitc.constant"() <{value = 4 : i64}> : () -> i64
    %44 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
    %45 = "emitc.constant"() <{value = 4 : i64}> : () -> i64
    %46 = literal "ABIES_REAL4" : i8
    %47 = string "objects.f90\00" : !emitc.ptr<!emitc.opaque<"char">>
    %48 = "emitc.constant"() <{value = 19 : i32}> : () -> i32
    %49 = cast %42 : !emitc.ptr<!emitc.opaque<"abies_array1">> to !emitc.ptr<!emitc.opaque<"void">>
    %50 = cast %37 : !emitc.ptr<f32, const> to !emitc.ptr<!emitc.opaque<"void">>
    %51 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %52 = "emitc.constant"() <{value = 1 : ui8}> : () -> ui8
    %53 = literal "ABIES_OTHER" : ui8
    %54 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %55 = aggregate(%44, %9, %43) : (i64, i64, i64) -> !emitc.opaque<"abies_dim">
    %56 = aggregate(%55) : (!emitc.opaque<"abies_dim">) -> !emitc.array<1x!emitc.opaque<"abies_dim">>
    %57 = aggregate(%50, %45, %51, %52, %46, %53, %54, %56) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.array<1x!emitc.opaque<"abies_dim">>) -> !emitc.opaque<"abies_array1">
    %58 = temporary %57 : (!emitc.opaque<"abies_array1">) -> !emitc.ptr<!emitc.opaque<"abies_array1">>
    %59 = cast %58 : !emitc.ptr<!emitc.opaque<"abies_array1">> to !emitc.ptr<!emitc.opaque<"void">, const>
    %60 = cast %47 : !emitc.ptr<!emitc.opaque<"char">> to !emitc.ptr<!emitc.opaque<"void">>
    call @_FortranAAssign(%49, %59, %60, %48) : (!emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">, const>, !emitc.ptr<!emitc.opaque<"void">>, i32) -> ()
    %61 = member_address %24, "base" : (!emitc.ptr<!emitc.opaque<"abies_object0">>) -> !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %62 = dereference %61 : !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %63 = load %62 : <!emitc.ptr<!emitc.opaque<"void">>>
    %64 = cast %63 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"struct m_MOD_t">>
    %65 = member_address %64, "a" : (!emitc.ptr<!emitc.opaque<"struct m_MOD_t">>) -> !emitc.ptr<!emitc.opaque<"abies_array1">>
    %66 = member_address %65, "dim" {array} : (!emitc.ptr<!emitc.opaque<"abies_array1">>) -> !emitc.ptr<!emitc.opaque<"abies_dim">>
    %67 = member_address %66, "extent" : (!emitc.ptr<!emitc.opaque<"abies_dim">>) -> !emitc.ptr<i64>
    %68 = dereference %67 : !emitc.ptr<i64>
    %69 = load %68 : <i64>
    %70 = member_address %65, "base" : (!emitc.ptr<!emitc.opaque<"abies_array1">>) -> !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %71 = dereference %70 : !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %72 = load %71 : <!emitc.ptr<!emitc.opaque<"void">>>
    %73 = cast %72 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<f32>
    %74 = member_address %14, "dim" {array} : (!emitc.ptr<!emitc.opaque<"abies_array1">>) -> !emitc.ptr<!emitc.opaque<"abies_dim">>
    %75 = member_address %74, "extent" : (!emitc.ptr<!emitc.opaque<"abies_dim">>) -> !emitc.ptr<i64>
    %76 = dereference %75 : !emitc.ptr<i64>
    %77 = load %76 : <i64>
    %78 = member_address %14, "base" : (!emitc.ptr<!emitc.opaque<"abies_array1">>) -> !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %79 = dereference %78 : !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %80 = load %79 : <!emitc.ptr<!emitc.opaque<"void">>>
    %81 = cast %80 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<f32>
    %82 = cmp eq, %77, %69 : (i64, i64) -> i1
    %83 = cast %81 : !emitc.ptr<f32> to !emitc.ptr<!emitc.opaque<"void">>
    %84 = "emitc.constant"() <{value = 4 : i64}> : () -> i64
    %85 = mul %69, %84 : (i64, i64) -> i64
    %86 = call_opaque "abies_reuse_or_take"(%83, %82, %85) : (!emitc.ptr<!emitc.opaque<"void">>, i1, i64) -> !emitc.ptr<!emitc.opaque<"void">>
    %87 = cast %86 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<f32>
    %88 = let "assigned" = %87 : !emitc.ptr<f32>
    %89 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %90 = let "i_end" = %69 : i64
    %91 = dereference %1 : !emitc.ptr<i64>
    assign %89 : i64 to %91 : <i64>
    loop {
      %168 = dereference %1 : !emitc.ptr<i64>
      %169 = load %168 : <i64>
      %170 = cmp lt, %169, %90 : (i64, i64) -> i1
      condition %170
    } body {
      %168 = dereference %1 : !emitc.ptr<i64>
      %169 = load %168 : <i64>
      %170 = add %73, %169 : (!emitc.ptr<f32>, i64) -> !emitc.ptr<f32>
      %171 = dereference %170 : !emitc.ptr<f32>
      %172 = load %171 : <f32>
      %173 = mul %172, %8 : (f32, f32) -> f32
      %174 = add %88, %169 : (!emitc.ptr<f32>, i64) -> !emitc.ptr<f32>
      %175 = dereference %174 : !emitc.ptr<f32>
      assign %173 : f32 to %175 : <f32>
    } step {
      %168 = dereference %1 : !emitc.ptr<i64>
      %169 = load %168 : <i64>
      %170 = add %169, %7 : (i64, i64) -> i64
      %171 = dereference %1 : !emitc.ptr<i64>
      assign %170 : i64 to %171 : <i64>
    } {independent}
    %92 = member_address %14, "base" : (!emitc.ptr<!emitc.opaque<"abies_array1">>) -> !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %93 = dereference %92 : !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %94 = load %93 : <!emitc.ptr<!emitc.opaque<"void">>>
    %95 = cast %94 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<f32>
    %96 = cmp ne, %88, %94 : (!emitc.ptr<f32>, !emitc.ptr<!emitc.opaque<"void">>) -> i1
    if %96 {
      %168 = cast %95 : !emitc.ptr<f32> to !emitc.ptr<!emitc.opaque<"void">>
      call_opaque "abies_heap_release"(%168) : (!emitc.ptr<!emitc.opaque<"void">>) -> ()
      %169 = "emitc.constant"() <{value = 4 : i64}> : () -> i64
      %170 = "emitc.constant"() <{value = 1 : i64}> : () -> i64
      %171 = "emitc.constant"() <{value = 4 : i64}> : () -> i64
      %172 = literal "ABIES_REAL4" : i8
      %173 = cast %88 : !emitc.ptr<f32> to !emitc.ptr<!emitc.opaque<"void">>
      %174 = literal "ABIES_DESCRIPTOR_VERSION" : i32
      %175 = "emitc.constant"() <{value = 1 : ui8}> : () -> ui8
      %176 = literal "ABIES_ALLOCATABLE" : ui8
      %177 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
      %178 = aggregate(%170, %69, %169) : (i64, i64, i64) -> !emitc.opaque<"abies_dim">
      %179 = aggregate(%178) : (!emitc.opaque<"abies_dim">) -> !emitc.array<1x!emitc.opaque<"abies_dim">>
      %180 = aggregate(%173, %171, %174, %175, %172, %176, %177, %179) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.array<1x!emitc.opaque<"abies_dim">>) -> !emitc.opaque<"abies_array1">
      %181 = dereference %14 : !emitc.ptr<!emitc.opaque<"abies_array1">>
      assign %180 : !emitc.opaque<"abies_array1"> to %181 : <!emitc.opaque<"abies_array1">>
    }
    %97 = member_address %14, "dim" {array} : (!emitc.ptr<!emitc.opaque<"abies_array1">>) -> !emitc.ptr<!emitc.opaque<"abies_dim">>
    %98 = member_address %97, "extent" : (!emitc.ptr<!emitc.opaque<"abies_dim">>) -> !emitc.ptr<i64>
    %99 = dereference %98 : !emitc.ptr<i64>
    %100 = load %99 : <i64>
    %101 = member_address %14, "base" : (!emitc.ptr<!emitc.opaque<"abies_array1">>) -> !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %102 = dereference %101 : !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %103 = load %102 : <!emitc.ptr<!emitc.opaque<"void">>>
    %104 = cast %103 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<f32>
    %105 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %106 = let "i_end" = %100 : i64
    %107 = dereference %2 : !emitc.ptr<i64>
    assign %105 : i64 to %107 : <i64>
    loop {
      %168 = dereference %2 : !emitc.ptr<i64>
      %169 = load %168 : <i64>
      %170 = cmp lt, %169, %106 : (i64, i64) -> i1
      condition %170
    } body {
      %168 = dereference %2 : !emitc.ptr<i64>
      %169 = load %168 : <i64>
      %170 = add %104, %169 : (!emitc.ptr<f32>, i64) -> !emitc.ptr<f32>
      %171 = dereference %170 : !emitc.ptr<f32>
      %172 = load %171 : <f32>
      %173 = add %172, %6 : (f32, f32) -> f32
      %174 = add %104, %169 : (!emitc.ptr<f32>, i64) -> !emitc.ptr<f32>
      %175 = dereference %174 : !emitc.ptr<f32>
      assign %173 : f32 to %175 : <f32>
    } step {
      %168 = dereference %2 : !emitc.ptr<i64>
      %169 = load %168 : <i64>
      %170 = add %169, %7 : (i64, i64) -> i64
      %171 = dereference %2 : !emitc.ptr<i64>
      assign %170 : i64 to %171 : <i64>
    } {independent}
    %108 = string "total:" : !emitc.ptr<!emitc.opaque<"char">>
    %109 = "emitc.constant"() <{value = 6 : i64}> : () -> i64
    %110 = literal "ABIES_CHARACTER1" : i8
    %111 = string "objects.f90\00" : !emitc.ptr<!emitc.opaque<"char">>
    %112 = "emitc.constant"() <{value = 22 : i32}> : () -> i32
    %113 = cast %0 : !emitc.ptr<!emitc.opaque<"abies_array0">> to !emitc.ptr<!emitc.opaque<"void">>
    %114 = cast %108 : !emitc.ptr<!emitc.opaque<"char">> to !emitc.ptr<!emitc.opaque<"void">>
    %115 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %116 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %117 = literal "ABIES_OTHER" : ui8
    %118 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %119 = aggregate(%114, %109, %115, %116, %110, %117, %118) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8) -> !emitc.opaque<"abies_array0">
    %120 = temporary %119 : (!emitc.opaque<"abies_array0">) -> !emitc.ptr<!emitc.opaque<"abies_array0">>
    %121 = cast %120 : !emitc.ptr<!emitc.opaque<"abies_array0">> to !emitc.ptr<!emitc.opaque<"void">, const>
    %122 = cast %111 : !emitc.ptr<!emitc.opaque<"char">> to !emitc.ptr<!emitc.opaque<"void">>
    call @_FortranAAssign(%113, %121, %122, %112) : (!emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">, const>, !emitc.ptr<!emitc.opaque<"void">>, i32) -> ()
    %123 = string "(a,i3,2f5.1)" : !emitc.ptr<!emitc.opaque<"char">>
    %124 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %125 = cast %123 : !emitc.ptr<!emitc.opaque<"char">> to !emitc.ptr<!emitc.opaque<"void">>
    %126 = cast %124 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"void">, const>
    %127 = cast %26 : !emitc.ptr<!emitc.opaque<"char">> to !emitc.ptr<!emitc.opaque<"void">>
    %128 = call @_FortranAioBeginExternalFormattedOutput(%125, %5, %126, %4, %127, %3) : (!emitc.ptr<!emitc.opaque<"void">>, i64, !emitc.ptr<!emitc.opaque<"void">, const>, i32, !emitc.ptr<!emitc.opaque<"void">>, i32) -> !emitc.ptr<!emitc.opaque<"void">>
    %129 = let "io" = %128 : !emitc.ptr<!emitc.opaque<"void">>
    %130 = member_address %0, "base" : (!emitc.ptr<!emitc.opaque<"abies_array0">>) -> !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %131 = dereference %130 : !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %132 = load %131 : <!emitc.ptr<!emitc.opaque<"void">>>
    %133 = cast %132 : !emitc.ptr<!emitc.opaque<"void">> to !emitc.ptr<!emitc.opaque<"char">>
    %134 = member_address %0, "elem_len" : (!emitc.ptr<!emitc.opaque<"abies_array0">>) -> !emitc.ptr<i64>
    %135 = dereference %134 : !emitc.ptr<i64>
    %136 = load %135 : <i64>
    %137 = cast %133 : !emitc.ptr<!emitc.opaque<"char">> to !emitc.ptr<!emitc.opaque<"void">>
    %138 = call @_FortranAioOutputAscii(%129, %137, %136) : (!emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">>, i64) -> i1
    %139 = member_address %24, "base" : (!emitc.ptr<!emitc.opaque<"abies_object0">>) -> !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %140 = dereference %139 : !emitc.ptr<!emitc.ptr<!emitc.opaque<"void">>>
    %141 = load %140 : <!emitc.ptr<!emitc.opaque<"void">>>
    %142 = member_address %24, "elem_len" : (!emitc.ptr<!emitc.opaque<"abies_object0">>) -> !emitc.ptr<i64>
    %143 = dereference %142 : !emitc.ptr<i64>
    %144 = load %143 : <i64>
    %145 = member_address %24, "type" : (!emitc.ptr<!emitc.opaque<"abies_object0">>) -> !emitc.ptr<i8>
    %146 = dereference %145 : !emitc.ptr<i8>
    %147 = load %146 : <i8>
    %148 = member_address %24, "addendum" : (!emitc.ptr<!emitc.opaque<"abies_object0">>) -> !emitc.ptr<!emitc.opaque<"abies_addendum">>
    %149 = member_address %148, "type_info" : (!emitc.ptr<!emitc.opaque<"abies_addendum">>) -> !emitc.ptr<!emitc.ptr<!emitc.opaque<"abies_type_info">, const>>
    %150 = dereference %149 : !emitc.ptr<!emitc.ptr<!emitc.opaque<"abies_type_info">, const>>
    %151 = load %150 : <!emitc.ptr<!emitc.opaque<"abies_type_info">, const>>
    %152 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %153 = compute "abies_bound_procedure"(%151, %152) : (!emitc.ptr<!emitc.opaque<"abies_type_info">, const>, i64) -> !emitc.opaque<"abies_procedure">
    %154 = literal "ABIES_DESCRIPTOR_VERSION" : i32
    %155 = "emitc.constant"() <{value = 0 : ui8}> : () -> ui8
    %156 = literal "ABIES_OTHER" : ui8
    %157 = literal "ABIES_HAS_ADDENDUM" : ui8
    %158 = "emitc.constant"() <{value = 0 : i64}> : () -> i64
    %159 = aggregate(%151, %158) : (!emitc.ptr<!emitc.opaque<"abies_type_info">, const>, i64) -> !emitc.opaque<"abies_addendum">
    %160 = aggregate(%141, %144, %154, %155, %147, %156, %157, %159) : (!emitc.ptr<!emitc.opaque<"void">>, i64, i32, ui8, i8, ui8, ui8, !emitc.opaque<"abies_addendum">) -> !emitc.opaque<"abies_object0">
    %161 = temporary %160 : (!emitc.opaque<"abies_object0">) -> !emitc.ptr<!emitc.opaque<"abies_object0">>
    %162 = cast %161 : !emitc.ptr<!emitc.opaque<"abies_object0">> to !emitc.ptr<!emitc.opaque<"abies_object0">, const>
    %163 = call_indirect %153(%162) : (!emitc.opaque<"abies_procedure">, !emitc.ptr<!emitc.opaque<"abies_object0">, const>) -> i32
    %164 = call @_FortranAioOutputInteger32(%129, %163) : (!emitc.ptr<!emitc.opaque<"void">>, i32) -> i1
    %165 = cast %14 : !emitc.ptr<!emitc.opaque<"abies_array1">> to !emitc.ptr<!emitc.opaque<"void">, const>
    %166 = call @_FortranAioOutputDescriptor(%129, %165) : (!emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">, const>) -> i1
    %167 = call @_FortranAioEndIoStatement(%129) : (!emitc.ptr<!emitc.opaque<"void">>) -> i32
    return
  }
  emitc.func @_FortranAAllocatableInitDerivedForAllocate(!emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">>, i32, i32)
  emitc.func @_FortranAAllocatableAllocate(!emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">>, i1, !emitc.ptr<!emitc.opaque<"void">, const>, !emitc.ptr<!emitc.opaque<"void">>, i32, !emitc.ptr<!emitc.opaque<"void">>) -> i32
  emitc.func @_FortranAioBeginExternalFormattedOutput(!emitc.ptr<!emitc.opaque<"void">>, i64, !emitc.ptr<!emitc.opaque<"void">, const>, i32, !emitc.ptr<!emitc.opaque<"void">>, i32) -> !emitc.ptr<!emitc.opaque<"void">>
  emitc.func @_FortranAioOutputAscii(!emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">>, i64) -> i1
  emitc.func @_FortranAioOutputInteger32(!emitc.ptr<!emitc.opaque<"void">>, i32) -> i1
  emitc.func @_FortranAioOutputDescriptor(!emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">, const>) -> i1
  emitc.func @_FortranAioEndIoStatement(!emitc.ptr<!emitc.opaque<"void">>) -> i32
  emitc.func @_FortranAProgramStart(i32, !emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">>)
  emitc.func @_FortranAProgramEndStatement()
  emitc.func @main(%arg0: i32 {emitc.name = "argc"}, %arg1: !emitc.ptr<!emitc.ptr<!emitc.opaque<"char">>> {emitc.name = "argv"}) -> i32 attributes {emitc.hidden} {
    %0 = cast %arg1 : !emitc.ptr<!emitc.ptr<!emitc.opaque<"char">>> to !emitc.ptr<!emitc.opaque<"void">>
    %1 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    %2 = "emitc.constant"() <{value = 0 : i32}> : () -> i32
    %3 = literal "NULL" : !emitc.ptr<!emitc.opaque<"void">>
    call @_FortranAProgramStart(%arg0, %0, %1, %3) : (i32, !emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">>) -> ()
    call @main_program() : () -> ()
    call @_FortranAProgramEndStatement() : () -> ()
    return %2 : i32
  }
  emitc.func @_FortranAAssign(!emitc.ptr<!emitc.opaque<"void">>, !emitc.ptr<!emitc.opaque<"void">, const>, !emitc.ptr<!emitc.opaque<"void">>, i32)
}
