//! The scanner's walk over parsed code, where it knows what each name is for.

use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Item, Meta, QSelf, Token};

use super::{Role, Scanner};
use crate::cfg::{self, Condition};
use crate::path::{Namespace, Path, name_of};

impl Scanner<'_> {
    fn path(&mut self, qself: Option<&QSelf>, path: &syn::Path, namespace: Namespace) {
        let mut named = Path::of(path, namespace);
        if let Some(qself) = qself {
            // In `<T as a::Trait>::member`, only `a::Trait` is a path.
            let members = named.segments.split_off(qself.position);
            self.scan.members.extend(members.iter().map(name_of));
            named.namespace = Namespace::Type;
        }
        if !named.segments.is_empty() {
            self.refer(named);
        }
        qself.into_iter().for_each(|qself| self.visit_qself(qself));
        path.segments.iter().for_each(|segment| self.visit_path_arguments(&segment.arguments));
    }

    /// Runs `visit`, then forgets the variables that it declared.
    fn scoped(&mut self, visit: impl FnOnce(&mut Self)) {
        let outer = self.variables.len();
        visit(self);
        self.variables.truncate(outer);
    }

    /// Runs `visit` on `node`, and takes back what it found if the node is compiled out.
    fn unless_off(&mut self, node: &impl ToTokens, visit: impl FnOnce(&mut Self)) {
        let before = (self.scan.references.len(), self.scan.uses.len(), self.variables.len());
        let saw_off = std::mem::take(&mut self.saw_off);
        visit(self);
        if std::mem::replace(&mut self.saw_off, saw_off) && self.is_off(node) {
            self.scan.references.truncate(before.0);
            self.scan.uses.truncate(before.1);
            self.variables.truncate(before.2);
            self.scan.off.push(node.span().byte_range());
        }
    }

    fn is_off(&self, node: &impl ToTokens) -> bool {
        let attributes = |input: ParseStream| {
            let attributes = Attribute::parse_outer(input)?;
            input.parse::<proc_macro2::TokenStream>().map(|_| attributes)
        };
        let attributes = attributes.parse2(node.to_token_stream()).unwrap_or_default();
        Condition::of_attributes(&attributes, self.krate) == Condition::Known(false)
    }
}

impl Visit<'_> for Scanner<'_> {
    fn visit_path(&mut self, path: &syn::Path) {
        self.path(None, path, Namespace::Type);
    }

    fn visit_type_path(&mut self, it: &syn::TypePath) {
        self.path(it.qself.as_ref(), &it.path, Namespace::Type);
    }

    fn visit_expr_path(&mut self, it: &syn::ExprPath) {
        it.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
        self.path(it.qself.as_ref(), &it.path, Namespace::Value);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.scan.methods.push(name_of(&call.method));
        visit::visit_expr_method_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.macro_call(Path::of(&call.path, Namespace::Macro), call.tokens.clone());
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        item.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
        match &item.ident {
            Some(_) => self.macro_rules(item.mac.tokens.clone()),
            None => self.visit_macro(&item.mac),
        }
    }

    /// Attributes and derives are macros, possibly procedural ones.
    fn visit_attribute(&mut self, attribute: &Attribute) {
        let attributes = std::slice::from_ref(attribute);
        self.saw_off |= Condition::of_attributes(attributes, self.krate) == Condition::Known(false);
        for meta in cfg::in_effect(attributes, self.krate) {
            let paths = match &meta {
                Meta::List(list) if list.path.is_ident("derive") => list
                    .parse_args_with(Punctuated::<_, Token![,]>::parse_terminated)
                    .unwrap_or_default(),
                _ => Punctuated::from_iter([meta.path().clone()]),
            };
            paths.iter().for_each(|path| self.path(None, path, Namespace::Attribute));
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    /// Called only for the items within an item.
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Macro(it) => it.ident.as_ref(),
            Item::Mod(it) => Some(&it.ident),
            Item::Type(it) => Some(&it.ident),
            _ => None,
        };
        self.inner_items.extend(name.cloned());
        let role = if matches!(item, Item::Mod(_)) { Role::Elsewhere } else { self.role };
        self.as_role(role, |this| visit::visit_item(this, item));
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        item.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
        self.add_use(item);
    }

    fn visit_impl_item_fn(&mut self, member: &syn::ImplItemFn) {
        // An `impl` within a function is kept whole, so its trait must keep these members.
        if self.role != Role::Signature {
            self.scan.members.push(name_of(&member.sig.ident));
        }
        self.scoped(|this| visit::visit_impl_item_fn(this, member));
    }

    fn visit_impl_item_const(&mut self, member: &syn::ImplItemConst) {
        if self.role != Role::Signature {
            self.scan.members.push(name_of(&member.ident));
        }
        visit::visit_impl_item_const(self, member);
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.scoped(|this| visit::visit_item_fn(this, item));
    }

    fn visit_generics(&mut self, generics: &syn::Generics) {
        // Those of an inner item would hide types from the code after it.
        if self.role == Role::Signature {
            self.declare_parameters(generics);
        }
        visit::visit_generics(self, generics);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.refer(Path::new(vec![pattern.ident.clone()], Namespace::Pattern));
        self.variables.push(pattern.ident.clone());
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_block(&mut self, block: &syn::Block) {
        self.as_role(Role::Code, |this| this.scoped(|this| visit::visit_block(this, block)));
    }

    fn visit_local(&mut self, local: &syn::Local) {
        local.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
        local.init.iter().for_each(|init| self.visit_local_init(init));
        self.visit_pat(&local.pat);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Let(it) => {
                self.visit_expr(&it.expr);
                self.visit_pat(&it.pat);
            }
            Expr::If(it) => {
                it.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
                self.scoped(|this| {
                    this.visit_expr(&it.cond);
                    this.visit_block(&it.then_branch);
                });
                it.else_branch.iter().for_each(|(_, otherwise)| self.visit_expr(otherwise));
            }
            Expr::ForLoop(it) => self.scoped(|this| {
                it.attrs.iter().for_each(|attribute| this.visit_attribute(attribute));
                this.visit_expr(&it.expr);
                this.visit_pat(&it.pat);
                this.visit_block(&it.body);
            }),
            Expr::Closure(_) | Expr::While(_) => self.scoped(|this| visit::visit_expr(this, expr)),
            _ => visit::visit_expr(self, expr),
        }
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        self.unless_off(statement, |this| visit::visit_stmt(this, statement));
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.unless_off(arm, |this| this.scoped(|this| visit::visit_arm(this, arm)));
    }

    fn visit_field(&mut self, field: &syn::Field) {
        let is_private = field.ident.is_some() && !matches!(field.vis, syn::Visibility::Public(_));
        let role = if is_private { Role::Code } else { self.role };
        self.unless_off(field, |this| this.as_role(role, |this| visit::visit_field(this, field)));
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        self.unless_off(field, |this| visit::visit_field_value(this, field));
    }

    fn visit_variant(&mut self, variant: &syn::Variant) {
        self.unless_off(variant, |this| visit::visit_variant(this, variant));
    }
}
