//! Each test is a method of `Host`, which throws where a check fails.

use crate::workspace::WORKSPACE;

macro_rules! scenarios {
    ($($test:ident: $method:ident,)*) => {$(
        #[test]
        fn $test() {
            let script = concat!("timeout 120 Host/bin/Debug/net10.0/Host ", stringify!($method), " 2>&1");
            assert_eq!(WORKSPACE.shell(script), "done\n");
        }
    )*};
}

scenarios! {
    strings_and_collections: StringsAndCollections,
    interfaces: Interfaces,
    errors: Errors,
    panics: Panics,
    streams: Streams,
    cancellation: Cancellation,
    iterators: Iterators,
    two_modules: TwoModules,
    initialises_in_order: InitialisesInOrder,
    initialises_once_from_many_threads: InitialisesOnceFromManyThreads,
    initialises_with_the_help_of_another_package: InitialisesWithTheHelpOfAnotherPackage,
    initialises_on_request: InitialisesOnRequest,
    a_failed_initialiser_fails_each_use: AFailedInitialiserFailsEachUse,
    leaves_the_process_alone: LeavesTheProcessAlone,
    many_threads_block: ManyThreadsBlock,
    refuses_two_versions: RefusesTwoVersions,
}
