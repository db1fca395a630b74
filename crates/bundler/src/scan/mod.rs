//! Finds what an item refers to.

mod syntax;
mod tokens;

use std::collections::HashSet;
use std::ops::Range;

use proc_macro2::{Ident, TokenStream};
use syn::visit::Visit;

pub use self::tokens::any_tokens;

use crate::crates::{Crate, CrateId};
use crate::path::{Import, Namespace, Path, name_of};
use crate::tree::{NodeId, Syntax, Tree};

/// What one item refers to, leaving out its members, which are items of their own.
#[derive(Default)]
pub struct Scan {
    pub references: Vec<Reference>,
    /// The names of the methods that it calls with a dot.
    pub methods: Vec<String>,
    /// The names that may be those of members, of types that no path leads to.
    pub members: Vec<String>,
    /// The `use` items within it.
    pub uses: Vec<InnerUse>,
    /// The statements, fields and so on that are compiled out.
    pub off: Vec<Range<usize>>,
}

#[derive(Clone)]
pub struct Reference {
    pub path: Path,
    pub role: Role,
    /// What a macro is called with.
    pub arguments: Option<TokenStream>,
}

/// Where a path stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// In what a caller sees: a signature, a public field, a bound.
    Signature,
    Code,
    /// In a macro's rules or an inner module, which do not have the item's scope.
    Elsewhere,
    /// Nowhere in the text: it is what a path comes to through an inner `use`, or is in a string.
    Implied,
}

#[derive(Clone)]
pub struct InnerUse {
    pub range: Range<usize>,
    pub imports: Vec<Import>,
    pub role: Role,
}

impl Scan {
    pub fn of(tree: &Tree, id: NodeId) -> Self {
        let mut scanner = Scanner::new(tree, id);
        match &tree[id].syntax {
            Syntax::Item(item) => syn::visit::visit_item(&mut scanner, item),
            Syntax::ImplItem(member) => scanner.visit_impl_item(member),
            Syntax::TraitItem(member) => scanner.visit_trait_item(member),
            Syntax::None => {}
        }
        scanner.finish()
    }

    /// What an expansion in `module` refers to, where the inner imports `uses` are in scope.
    pub fn of_expansion(
        tree: &Tree,
        module: NodeId,
        tokens: TokenStream,
        uses: &[InnerUse],
    ) -> Self {
        let mut scanner = Scanner::new(tree, module);
        scanner.scan.uses = uses.to_vec();
        scanner.tokens(tokens);
        scanner.finish()
    }

    /// What the arguments of a macro that cannot be expanded may refer to, besides items.
    pub fn of_arguments(tree: &Tree, module: NodeId, tokens: TokenStream) -> Self {
        let mut scanner = Scanner::new(tree, module);
        scanner.loose_arguments(tokens);
        scanner.scan
    }

    /// The paths that say what an `impl` is about: those in its type, then those in its trait.
    pub fn of_impl_header(tree: &Tree, id: NodeId, item: &syn::ItemImpl) -> Self {
        let mut scanner = Scanner::new(tree, id);
        scanner.declare_parameters(&item.generics);
        scanner.visit_type(&item.self_ty);
        item.trait_.iter().for_each(|(path, _)| scanner.visit_path(path));
        scanner.finish()
    }
}

struct Scanner<'a> {
    krate: &'a Crate,
    crate_id: CrateId,
    scan: Scan,
    role: Role,
    /// The variables in scope, which hide items.
    variables: Vec<Ident>,
    /// The type parameters.
    parameters: HashSet<Ident>,
    /// The type aliases, modules and macros that are declared within the item.
    inner_items: HashSet<Ident>,
    /// Whether a `cfg` that does not hold was just seen.
    saw_off: bool,
}

impl<'a> Scanner<'a> {
    fn new(tree: &'a Tree, id: NodeId) -> Self {
        let mut scanner = Self {
            krate: tree.crate_of(id),
            crate_id: tree.crate_id(id),
            scan: Scan::default(),
            role: Role::Signature,
            variables: vec![],
            parameters: HashSet::new(),
            inner_items: HashSet::new(),
            saw_off: false,
        };
        if let Some(around) = tree[id].parent.and_then(|parent| tree[parent].as_impl()) {
            scanner.declare_parameters(&around.generics);
        }
        scanner
    }

    fn declare_parameters(&mut self, generics: &syn::Generics) {
        self.parameters.extend(generics.type_params().map(|parameter| parameter.ident.clone()));
    }

    fn refer(&mut self, mut path: Path) {
        let is_variable = matches!(&path.segments[..], [name] if self.variables.contains(name));
        match path.namespace {
            Namespace::Value if is_variable => return,
            Namespace::Unknown if is_variable => path.namespace = Namespace::Type,
            Namespace::Type
                if path.segments.len() == 1 && self.parameters.contains(&path.segments[0]) =>
            {
                return;
            }
            _ => {}
        }
        self.scan.references.push(Reference { path, role: self.role, arguments: None });
    }

    fn add_use(&mut self, item: &syn::ItemUse) {
        let (range, imports) = (Import::tree_range(item), Import::all_of(item));
        self.scan.uses.push(InnerUse { range, imports, role: self.role });
    }

    /// Runs `visit` on a part of the item that has the given role.
    fn as_role(&mut self, role: Role, visit: impl FnOnce(&mut Self)) {
        let outer = self.role;
        self.role = if outer == Role::Elsewhere { outer } else { role };
        visit(self);
        self.role = outer;
    }

    /// Applies what the item declares within itself. Its blocks count as one scope, and a name
    /// keeps its outer meaning too, which at worst keeps too much.
    fn finish(mut self) -> Scan {
        let is_inner = |it: &&Reference| self.inner_items.contains(&it.path.segments[0]);
        let calls =
            self.scan.references.iter().filter(is_inner).filter_map(|it| it.arguments.clone());
        self.loose_arguments(calls.collect());
        let imports: Vec<_> = self.scan.uses.iter().flat_map(|it| it.imports.clone()).collect();
        let mut implied = Vec::new();
        for reference in &mut self.scan.references {
            let head = &reference.path.segments[0];
            if self.inner_items.contains(head) {
                self.scan.members.extend(reference.path.segments[1..].iter().map(name_of));
            }
            let is_inner = self.inner_items.contains(head)
                && (reference.path.segments.len() > 1 || reference.arguments.is_some());
            let is_renamed =
                |it: &Import| it.name.as_ref() == Some(head) && it.path.segments[0] != *head;
            if is_inner || imports.iter().any(is_renamed) {
                reference.role = Role::Implied;
            }
            implied.extend(through(&imports, reference));
        }
        for import in &imports {
            let (path, role) = (import.path.clone(), Role::Implied);
            let reference = Reference { path, role, arguments: None };
            implied.extend(through(&imports, &reference));
            implied.push(reference);
        }
        self.scan.references.extend(implied);
        self.scan
    }
}

/// What `reference` may come to, given `imports`, each of which may start from an earlier one.
fn through(imports: &[Import], reference: &Reference) -> Vec<Reference> {
    let mut found = Vec::new();
    for (at, import) in imports.iter().enumerate() {
        let segments = match (&import.name, &reference.path.segments[..]) {
            (None, all) => all,
            (Some(name), [head, rest @ ..]) if name == head => rest,
            _ => continue,
        };
        let mut path = Path { namespace: reference.path.namespace, ..import.path.clone() };
        path.segments.extend_from_slice(segments);
        let longer =
            Reference { path, role: Role::Implied, arguments: reference.arguments.clone() };
        let is_named = |earlier: &&Import| earlier.name.is_some();
        let earlier: Vec<_> = imports[..at].iter().filter(is_named).cloned().collect();
        found.extend(through(&earlier, &longer));
        found.push(longer);
    }
    found
}
